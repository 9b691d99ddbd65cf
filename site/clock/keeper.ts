import type { MachineDocument } from 'wheelwork';
import { refusalOf, sameMachine } from '../shell/documents';
import type { Notice } from '../shell/notice';
import { Simulation } from '../shell/simulation';
import { RECORDED } from './charts';
import { amountIn, type Design, designOf, documentOf, PRESETS } from './design';
import { type ClockFacts, type Condition, clockFacts, conditionOf } from './facts';
import {
  describe,
  describeChange,
  describeRefusal,
  describeStop,
  GOING_AGAIN,
  PUSHED,
  WELCOME,
  WOUND,
} from './sentences';

// A finger's drag, for each kilogram and metre of pendulum. It takes about a degree from each swing, so the pendulum
// comes to rest near the middle; a firm grip would hold it to one side, ready to start again.
const FINGER_TORQUE = 0.1;
// The swing that a push would give a pendulum at rest, as a multiple of the swing at which teeth escape.
const PUSH = { toStart: 1.6, whileGoing: 0.4 };

function withHand(document: MachineDocument): MachineDocument {
  const { pendulum } = document.elements;
  const capacity = FINGER_TORQUE * amountIn('kg', pendulum?.mass) * amountIn('m', pendulum?.length);
  const hand = { kind: 'brake', on: 'pendulum', capacity, engagement: 0 };
  return { ...document, elements: { ...document.elements, hand } };
}

/** Whoever looks after the clock: rebuilds it, winds it, and pushes or stops its pendulum. */
export class Keeper {
  design = designOf('clock');
  document = documentOf(this.design);
  readonly simulation = new Simulation({
    source: withHand(this.document),
    welcome: WELCOME,
    describe,
    recorded: RECORDED,
    singleStep: 1 / 100,
  });
  facts: ClockFacts = clockFacts(this.simulation.machine.report());
  private stop?: { condition: Condition; notice: Notice };

  /** Says why the clock has stopped, and takes that back if it starts again by itself. */
  remarkOn(condition: Condition): void {
    const { simulation, stop } = this;
    this.stop = condition === 'going' ? undefined : { condition, notice: describeStop(condition, this.facts) };
    // A clock that has just been wound may still have the swing to go on.
    if (stop?.condition === 'run down' && condition === 'stopped') return;
    if (this.stop) simulation.say(this.stop.notice);
    else if (simulation.notice === stop?.notice) simulation.say(GOING_AGAIN);
  }

  /** Starts a clock with these changes. If the core refuses it, says why, keeps the present one and answers false. */
  rebuild(changes: Partial<Design>): boolean {
    const { simulation, design: before } = this;
    const design = { ...before, ...changes };
    const document = documentOf(design);
    if (sameMachine(document, this.document)) return true;
    const refusal = refusalOf(document);
    if (refusal) simulation.say(describeRefusal(refusal));
    if (refusal || !this.install(design, withHand(document))) return false;
    simulation.say(describeChange(before, design, this.facts));
    return true;
  }

  /** Takes a clock that `rebuild` could have made of either preset. */
  adopt(running: MachineDocument): boolean {
    const designs = (Object.keys(PRESETS) as Design['preset'][]).map((preset) => designOf(preset, running));
    const design = designs.find((each) => sameMachine(running, withHand(documentOf(each))));
    return design !== undefined && !refusalOf(running) && this.install(design, running);
  }

  push(): void {
    const { inertia, period, escapingAngle } = this.facts;
    const condition = conditionOf(this.simulation.machine.state(), this.facts);
    const swing = escapingAngle * (condition === 'going' ? PUSH.whileGoing : PUSH.toStart);
    const impulse = inertia * ((2 * Math.PI) / period) * swing;
    if (condition === 'held') this.hold(false);
    this.simulation.say(PUSHED);
    this.simulation.send((machine) => {
      const leftward = Number(machine.state().elements.pendulum?.speed) < 0;
      return { element: 'pendulum', command: { impulse: leftward ? -impulse : impulse } };
    });
  }

  hold(held: boolean): void {
    this.simulation.send(() => ({ element: 'hand', command: { engagement: held ? 1 : 0 } }));
  }

  wind(): void {
    this.simulation.say(WOUND);
    this.simulation.send(() => ({ element: 'weight', command: { wind: true } }));
  }

  private install(design: Design, running: MachineDocument): boolean {
    if (!this.simulation.load(running)) return false;
    this.design = design;
    this.document = documentOf(design);
    this.facts = clockFacts(this.simulation.machine.report());
    return true;
  }
}
