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
import type { Notice } from '../shell/notice';
import { Simulation } from '../shell/simulation';
import {
  ALIGNED,
  type Duty,
  designIn,
  documentOf,
  dutyIn,
  firstDesign,
  type Misalignment,
  ramp,
  wheelTorque,
} from './design';
import { NAMES } from './variables';

// Of the wall clock: a control glides to its new value, since a jump would strike the teeth.
const GLIDE_S = 0.2;
const WELCOME: Notice = { text: 'Twist gear 2, and watch the load crowd to one end of the flank.', tone: 'aside' };

/** The pair on its test bench: the running machine, and the same pair's analysis beside it. */
export class Bench {
  design = firstDesign();
  duty: Duty & { speed: number };
  contact = new GearContact(this.design);
  report!: GearPairReport;
  warnings: string[] = [];
  /** Why the last change of design was refused. */
  refusal?: string;
  readonly simulation: Simulation;
  private byHand: Partial<GearVariables> = {};
  private analysed?: { duty: Duty; design: MachineDocument; cycle?: MeshCycle; failure?: string };

  constructor() {
    this.simulation = new Simulation({
      source: this.design,
      welcome: WELCOME,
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
      this.simulation.say(WELCOME);
    });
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
      this.work({ misalignment: { ...this.duty.misalignment, [name]: value } });
      this.glide('pair', name, `pair.variables.${name}`, value);
    }
    if (!this.simulation.paused) return;
    this.byHand = { ...this.byHand, [name]: value };
    this.simulation.say({ text: 'The gears are posed by hand. Play lets the machine take over.', tone: 'aside' });
  }

  align(): void {
    for (const name of Object.keys(ALIGNED)) this.setVariable(name as keyof Misalignment, 0);
  }

  setSpeed(speed: number): void {
    this.work({ speed });
    this.glide('motor', 'speed', 'pinion.speed', speed);
  }

  setLoad(load: number): void {
    this.work({ load });
    this.glide('load', 'torque', 'load.torque', wheelTorque(this.design, load));
  }

  /** Starts a new machine, or keeps the old one and answers false. */
  redesign(design: MachineDocument): boolean {
    // The sliders' ranges belong to a design.
    const duty = { ...this.duty, misalignment: { ...this.duty.misalignment, distance_error: 0, axial_offset: 0 } };
    return this.install(design, documentOf(design, duty));
  }

  adopt(running: MachineDocument): boolean {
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
      this.refusal = messageOf(error);
      this.simulation.changed();
      return false;
    }
    const taken = this.simulation.load(running);
    this.refusal = taken ? undefined : this.simulation.notice.text;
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
    this.warnings = warnings.map((warning) => warning.replace(/^elements\.pair[:.] ?/, ''));
  }

  private read(path: string): number {
    return this.simulation.machine.watch([path])()[0] ?? 0;
  }

  private work(change: Partial<Bench['duty']>): void {
    this.duty = { ...this.duty, ...change };
    this.simulation.source = documentOf(this.design, this.duty);
  }

  private glide(element: string, setting: string, path: string, to: number): void {
    this.simulation.send(({ time }) => ({
      element,
      command: { [setting]: ramp(time, this.read(path), GLIDE_S * this.simulation.speed, to) },
    }));
  }
}
