import { Machine, type MachineDocument, type MachineState } from 'wheelwork';
import { sameDesign } from '../shell/documents';
import { messageOf } from '../shell/format';
import { KeptDesign } from '../shell/kept-design';
import type { Notice } from '../shell/notice';
import { inPlainWords, notBuilt } from '../shell/refusal';
import { Simulation } from '../shell/simulation';
import { Unfit } from '../shell/unfit';
import { changesBetween } from './changes';
import { plottedOf } from './charts';
import { TEETH } from './counts';
import { type Design, designOf, edited, type Figures, withFigures, withPair } from './design';
import { type ClockFacts, type Condition, clockFacts } from './facts';
import { countLabels, fieldsOf } from './fields';
import { fingerIn, withFinger, withoutFinger } from './finger';
import { flatState } from './flat-state';
import { nodesOf } from './nodes';
import { PRESET_DESIGNS, type Preset } from './presets';
import {
  describe,
  describeChange,
  describeStop,
  GOING_AGAIN,
  PUSHED,
  PUSHED_IN_VAIN,
  SET_ASIDE,
  WOUND,
  welcomeTo,
} from './sentences';
import { type Pair, type Stage, settingsOf, weightsOf } from './works';

// The swing that a push would give a pendulum at rest, as a multiple of the swing at which teeth escape.
const PUSH = { toStart: 1.6, whileGoing: 0.4 };
// As a share of the weight's drop.
const NEAR_THE_TOP = 0.01;

export const PRESET_DOCUMENTS: Record<Preset, MachineDocument> = {
  clock: withFinger(PRESET_DESIGNS.clock),
  'printed-clock': withFinger(PRESET_DESIGNS['printed-clock']),
};

/** The design of a document that may have the page's finger. Throws an `Unfit` that says why the page cannot show it. */
function checkedDesignOf(running: MachineDocument): Design {
  try {
    new Machine(running).dispose();
    const design = designOf(withoutFinger(running));
    nodesOf(design.document, true);
    return design;
  } catch (error) {
    throw new Unfit(inPlainWords(messageOf(error)));
  }
}

/** The panel in which an edit was asked for, and which tells what came of it. */
export type Panel = 'train' | 'suggestions';

/** Whoever looks after the clock: rebuilds it, winds it, and pushes or stops its pendulum. */
export class Keeper {
  design = PRESET_DESIGNS.clock;
  /** The design before any turn of a slider, by which the sliders are scaled. */
  basis = this.design;
  facts: ClockFacts = clockFacts(this.design);
  /** Why the last change was not made. The sentence under the stage says it too, but may have scrolled away. */
  refusal?: { text: string; panel: Panel };
  /** The last change of the whole train, while no other has followed it. */
  regearing?: { before: Design; text: string; panel: Panel };
  private finger = fingerIn(PRESET_DOCUMENTS.clock);
  private stop?: { condition: Condition; notice: Notice; run: MachineState };
  private hasLanded = false;
  readonly simulation: Simulation = new Simulation({
    source: PRESET_DOCUMENTS.clock,
    welcome: ({ stateAtStart }) => (this.stop?.run === stateAtStart ? this.stop.notice : welcomeTo(this.design)),
    describe: (event) => describe(event, this.design),
    recorded: [],
    derived: plottedOf(this),
    singleStep: 1 / 100,
  });
  readonly kept = new KeptDesign({
    page: 'clock',
    builtIns: [PRESET_DOCUMENTS.clock, PRESET_DOCUMENTS['printed-clock']],
    adopt: (running) => this.install(checkedDesignOf(running), running),
  });

  constructor() {
    const restored = this.kept.restore();
    if (restored) this.simulation.say(restored);
  }

  condition({ time, elements } = flatState(this.simulation.machine.state(), this.design.report)): Condition {
    const { sources, escapement } = this.design;
    const isDown = sources.length > 0 && sources.every(({ element }) => elements[element]?.landed);
    const fallen = Number(elements[sources[0]?.element ?? '']?.fallen);
    // A recoil pallet lifts a landed weight a little at each swing, so it counts as landed until it is wound.
    this.hasLanded = isDown || (this.hasLanded && fallen > this.drop / 2);
    if (elements[this.finger ?? '']?.engagement) return 'held';
    if (this.hasLanded) return 'run down';
    // A clock that has only just been let go has had no time to beat.
    return elements[escapement]?.running || time < 2 * this.facts.period ? 'going' : 'stopped';
  }

  /** Says why the clock has stopped, and takes that back if it starts again by itself. */
  remarkOn(condition: Condition): void {
    const { simulation } = this;
    const run = simulation.stateAtStart;
    const stop = this.stop?.run === run ? this.stop : undefined;
    this.stop = condition === 'going' ? undefined : { condition, notice: describeStop(condition, this.facts), run };
    // A clock that has just been wound may still have the swing to go on.
    if (stop?.condition === 'run down' && condition === 'stopped') return;
    if (this.stop) simulation.say(this.stop.notice);
    else if (simulation.notice === stop?.notice) simulation.say(GOING_AGAIN);
  }

  /** Starts a clock with these changes. If the core refuses it, says why, keeps the present one and answers false. */
  rebuild(changes: Partial<Figures>): boolean {
    return this.edit((design) => withFigures(design, changes));
  }

  /** The same for a stage's wheel, which is 0, or its pinion. */
  recount(stage: Stage, role: 0 | 1, count: number): boolean {
    return this.edit((design) => {
      const { fewest, most } = TEETH;
      if (settingsOf(design, stage.element).profile === 'cycloidal' && !(count >= fewest && count <= most)) {
        throw new Error(`${countLabels(stage)[role]}: ${count} is out of range. It must be from ${fewest} to ${most}.`);
      }
      return withPair(design.document, stage, stage.teeth?.with(role, count) as Pair);
    });
  }

  /** With no value, it takes the allowance out. */
  setAllowance(setting: string, value: string | undefined): boolean {
    return this.edit(({ document: { make, ...rest } }) => {
      const kept = Object.entries({ ...make, [setting]: value }).filter(([, each]) => each !== undefined);
      return kept.length > 0 ? { ...rest, make: Object.fromEntries(kept) } : rest;
    });
  }

  /** Changes many things at once. So it lists them, and sets the design before it aside. */
  regear(panel: Panel, headline: string, change: (design: Design) => Design): boolean {
    const { design: before, simulation } = this;
    const after = this.attempt(panel, () => change(before));
    if (!after) return false;
    this.kept.startFrom(withFinger(after));
    this.regearing = { before, panel, text: [headline, ...changesBetween(before, after)].join(' ') };
    simulation.say(describeChange(before, after));
    return true;
  }

  undoRegearing(): void {
    const { design, regearing } = this;
    if (!regearing) return;
    this.replace(regearing.before);
    this.basis = this.design;
    this.simulation.say(describeChange(design, this.design));
  }

  /** Shows another clock, and sets the reader's own aside. Throws an `Unfit` that says why the page cannot. */
  open(document: MachineDocument): void {
    const design = checkedDesignOf(document);
    this.kept.startFrom(fingerIn(document) ? document : withFinger(design));
  }

  startFrom(preset: Preset): void {
    const { showsOwn } = this.kept;
    this.kept.startFrom(PRESET_DOCUMENTS[preset]);
    this.simulation.say(showsOwn ? SET_ASIDE : describeChange(this.design, this.design));
  }

  push(): void {
    const { inertia, period, escapingAngle } = this.facts;
    const { pendulum } = this.design;
    const condition = this.condition();
    const swing = escapingAngle * (condition === 'going' ? PUSH.whileGoing : PUSH.toStart);
    const impulse = inertia * ((2 * Math.PI) / period) * swing;
    if (condition === 'held') this.hold(false);
    // A push that has brought no beats by then has failed.
    const judgedAt = this.simulation.machine.time + 2 * period;
    const holds = () => this.simulation.machine.time < judgedAt || !this.stop;
    this.simulation.say({ ...(this.hasLanded ? PUSHED_IN_VAIN : PUSHED), holds });
    this.simulation.send(() => {
      const leftward = this.simulation.read(`elements.${pendulum}.speed`) < 0;
      return { element: pendulum, command: { impulse: leftward ? -impulse : impulse } };
    });
  }

  hold(held: boolean): void {
    // A link from elsewhere runs as it came, to reach its sender's bits, and so has no finger until one is needed.
    if (!this.finger) this.install(this.design, withFinger(this.design));
    const { finger } = this;
    if (finger) this.simulation.send(() => ({ element: finger, command: { engagement: held ? 1 : 0 } }));
  }

  wind(): void {
    const { simulation } = this;
    const weights = weightsOf(this.design);
    for (const { element } of weights) simulation.send(() => ({ element, command: { wind: true } }));
    const fallen = () => simulation.read(`elements.${weights[0]?.element}.fallen`);
    if (weights.length > 0) simulation.say({ ...WOUND, holds: () => fallen() < NEAR_THE_TOP * this.drop });
  }

  /** In metres. One is assumed for a weight that never lands. */
  private get drop(): number {
    return Number(settingsOf(this.design, weightsOf(this.design)[0]?.element ?? '').drop ?? 1);
  }

  private edit(change: (design: Design) => MachineDocument): boolean {
    const { design: before } = this;
    const after = this.attempt('train', () => edited(before, change(before)));
    if (!after) return false;
    if (sameDesign(after.document, before.document)) return true;
    this.replace(after);
    this.simulation.say(describeChange(before, after));
    return true;
  }

  /** The design, if the core will run and draw it. Otherwise it says why not. */
  private attempt(panel: Panel, make: () => Design): Design | undefined {
    try {
      const design = make();
      nodesOf(design.document, true);
      return design;
    } catch (error) {
      const text = notBuilt(messageOf(error), fieldsOf(this.design));
      this.refusal = { text, panel };
      this.simulation.say({ text, tone: 'warning' });
      return undefined;
    }
  }

  private replace(design: Design): void {
    const { basis } = this;
    const running = withFinger(design);
    this.install(design, running);
    this.basis = basis;
    this.kept.keep(running);
  }

  private install(design: Design, running: MachineDocument): boolean {
    // The simulation's listeners read the new machine by these as soon as it is loaded.
    this.design = this.basis = design;
    this.facts = clockFacts(design);
    this.finger = fingerIn(running);
    this.refusal = this.regearing = undefined;
    return this.simulation.load(running);
  }
}
