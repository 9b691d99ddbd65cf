import {
  GearContact,
  type GearPairReport,
  type GearTable,
  type GearVariables,
  type MachineDocument,
  type MeshCycle,
} from 'wheelwork';
import { sameMachine } from '../shell/documents';
import { messageOf } from '../shell/format';
import { KeptDesign } from '../shell/kept-design';
import type { Recording } from '../shell/link';
import { inPageWords, notBuilt } from '../shell/refusal';
import { resembles } from '../shell/resembles';
import { Simulation } from '../shell/simulation';
import {
  ALIGNED,
  type Duty,
  designIn,
  documentOf,
  dutyIn,
  FIELDS_BY_PATH,
  firstDesign,
  type Misalignment,
  ramp,
  wheelTorque,
} from './design';
import { describeSideEffects, POSE_IN_LINK, POSED, WELCOME } from './sentences';
import { NAMES, reachOf } from './variables';

// Of the wall clock: a control glides to its new value, since a jump would strike the teeth.
const GLIDE_S = 0.2;

/** The pair on its test bench: the running machine, and the same pair's analysis beside it. */
export class Bench {
  design = firstDesign();
  duty: Duty & { speed: number };
  contact = new GearContact(this.design);
  report!: GearPairReport;
  warnings: string[] = [];
  /** Why the last change of design was refused, or what else it changed. */
  remark?: string;
  readonly simulation: Simulation;
  readonly kept: KeptDesign;
  private byHand: Partial<GearVariables> = {};
  private analysed?: { duty: Duty; design: MachineDocument; cycle?: MeshCycle; failure?: string };

  constructor() {
    this.simulation = new Simulation({
      source: this.design,
      welcome: WELCOME,
      fields: FIELDS_BY_PATH,
      describe: () => undefined,
      recorded: [],
      singleStep: 0.02,
    });
    this.duty = dutyIn(this.design, this.design.elements);
    this.takeReport();
    this.simulation.on('replayed', (standing) => this.work(dutyIn(this.design, standing)));
    let shown = { machine: this.simulation.machine, time: 0 };
    this.simulation.on('change', () => {
      const { machine, paused } = this.simulation;
      const movedOn = !paused || machine !== shown.machine || machine.time !== shown.time;
      shown = { machine, time: machine.time };
      if (!movedOn || !this.posedByHand) return;
      this.byHand = {};
      this.simulation.changed();
    });
    this.kept = new KeptDesign({
      page: 'gears',
      builtIns: [this.design, documentOf(this.design, this.duty)],
      adopt: (running) => this.adopt(running),
    });
    const restored = this.kept.restore();
    if (restored) this.simulation.say(restored);
  }

  /** Whether the pose is the reader's rather than the machine's. */
  get posedByHand(): boolean {
    return Object.keys(this.byHand).length > 0;
  }

  /** The machine's six variables, but for those that were set by hand while it stands still. */
  pose(): GearVariables {
    const values = this.simulation.machine.watch(NAMES.map((name) => `pair.variables.${name}`))();
    const running = Object.fromEntries(NAMES.map((name, place) => [name, values[place]]));
    return { ...(running as unknown as GearVariables), ...this.byHand };
  }

  /** One pitch of slow turning under the present duty, or why there is none. */
  analysis(): { cycle?: MeshCycle; failure?: string } {
    const { duty, design, analysed } = this;
    if (
      analysed?.design === design &&
      analysed.duty.misalignment === duty.misalignment &&
      analysed.duty.load === duty.load
    ) {
      return analysed;
    }
    this.analysed = { duty, design };
    try {
      this.analysed.cycle = this.contact.cycle(duty.misalignment, duty.load * this.report.torque);
    } catch (error) {
      this.analysed.failure = messageOf(error);
    }
    return this.analysed;
  }

  setVariable(name: keyof GearVariables, value: number): void {
    if (name === 'angle' || name === 'penetration') {
      this.simulation.setPaused(true);
    } else {
      this.setDuty({ misalignment: { ...this.duty.misalignment, [name]: value } });
      this.glide('pair', name, `pair.variables.${name}`, value);
    }
    if (this.simulation.paused) this.poseByHand({ ...this.byHand, [name]: value });
  }

  /** The machine does not hold a pose that was set by hand, so a link has it beside the run. */
  sharedPose(): Pick<Recording, 'view' | 'remark'> {
    return this.posedByHand ? { view: { pose: this.byHand }, remark: POSE_IN_LINK } : {};
  }

  takeSharedPose(view: unknown): void {
    const { pose } = Object(view);
    // No variable, in metres or radians, comes to more than this.
    const given = NAMES.filter((name) => typeof pose?.[name] === 'number' && Math.abs(pose[name]) < 2 * Math.PI);
    if (given.length > 0) this.poseByHand(Object.fromEntries(given.map((name) => [name, pose[name]])));
  }

  align(): void {
    for (const name of Object.keys(ALIGNED)) this.setVariable(name as keyof Misalignment, 0);
  }

  setSpeed(speed: number): void {
    this.setDuty({ speed });
    this.glide('motor', 'speed', 'pinion.speed', speed);
  }

  setLoad(load: number): void {
    this.setDuty({ load });
    this.glide('load', 'torque', 'load.torque', wheelTorque(this.design, load));
  }

  /** Starts a new machine under the same duty, or keeps the old one and answers false. */
  redesign(design: MachineDocument): boolean {
    const { duty, report, posedByHand } = this;
    if (!this.install(design, documentOf(design, duty))) return false;
    // The sliders' ranges belong to a design.
    const misalignment = { ...duty.misalignment };
    for (const name of Object.keys(ALIGNED) as (keyof Misalignment)[]) {
      const reach = reachOf(name, this.report);
      misalignment[name] = Math.min(Math.max(misalignment[name], -reach), reach);
    }
    if (!resembles(misalignment, duty.misalignment))
      this.install(design, documentOf(design, { ...duty, misalignment }));
    this.remark = describeSideEffects({ duty, report, posedByHand }, this);
    this.kept.keep(documentOf(design, this.duty));
    this.simulation.changed();
    return true;
  }

  private adopt(running: MachineDocument): boolean {
    const design = designIn(running);
    // The same design keeps the table and the sweep that have been worked out for it.
    return design !== undefined && this.install(sameMachine(design, this.design) ? this.design : design, running);
  }

  /** Look-ups then need no more solving on this thread. */
  useTable(table: GearTable): void {
    const contact = new GearContact({ ...this.design.elements.pair, table });
    this.contact.dispose();
    this.contact = contact;
  }

  private install(design: MachineDocument, running: MachineDocument): boolean {
    let contact: GearContact;
    try {
      contact = design === this.design ? this.contact : new GearContact(design);
    } catch (error) {
      const text = notBuilt(messageOf(error), FIELDS_BY_PATH);
      this.remark = text;
      // On a phone the form's remark may be below the screen, and the stage never is.
      this.simulation.say({ text, tone: 'warning', holds: () => this.remark === text });
      return false;
    }
    const taken = this.simulation.load(running);
    this.remark = taken ? undefined : this.simulation.notice.text;
    if (contact !== this.contact) (taken ? this.contact : contact).dispose();
    if (taken) {
      Object.assign(this, { design, duty: dutyIn(design, running.elements), contact });
      this.takeReport();
    }
    this.simulation.changed();
    return taken;
  }

  private takeReport(): void {
    const { elements, warnings } = this.simulation.machine.report();
    this.report = elements.pair as unknown as GearPairReport;
    this.warnings = warnings.map((warning) => inPageWords(warning, FIELDS_BY_PATH));
  }

  private poseByHand(pose: Partial<GearVariables>): void {
    this.byHand = pose;
    this.simulation.say({ ...POSED, holds: () => this.posedByHand });
  }

  private setDuty(change: Partial<Bench['duty']>): void {
    this.work(change);
    this.remark = undefined;
    this.kept.keep(documentOf(this.design, this.duty));
  }

  private work(change: Partial<Bench['duty']>): void {
    this.duty = { ...this.duty, ...change };
    this.simulation.source = documentOf(this.design, this.duty);
  }

  private glide(element: string, setting: string, path: string, to: number): void {
    this.simulation.send(({ time }) => ({
      element,
      command: { [setting]: ramp(time, this.simulation.read(path), GLIDE_S * this.simulation.speed, to) },
    }));
  }
}
