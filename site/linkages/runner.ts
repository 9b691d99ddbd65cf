import type { Command, Machine, MachineDocument } from 'wheelwork';
import type { Vector } from '../shell/plane';
import { Simulation } from '../shell/simulation';
import { originOf } from './catalogue';
import { aiming, gripping, hasHand, pullOn, releasing, withHand } from './hand';
import { BLANK } from './model/building';
import { posed } from './model/places';
import { type End, type Poses, posesIn, type Sketch } from './model/sketch';
import type { Design } from './study/design';
import { describeStop, type Remark } from './study/diagnosis';
import { posePaths } from './study/forecast';

const SINGLE_STEP_S = 1 / 60;
// Enough for the trail of a whipping pendulum to show no corners.
const TRAIL_SAMPLES = 1800;

export const paceOf = (document: MachineDocument): number => originOf(document)?.pace ?? 1;

export interface Start {
  /** Simulated seconds into the run. */
  from?: number;
  /** What to build, if that is more than the design. Reset builds the design alone. */
  source?: MachineDocument;
  paused?: boolean;
}

/** Runs a design on the stage, with the reader's hand if that takes hold. */
export class Runner {
  readonly simulation: Simulation;
  /** The latest machine that the hand has taken hold of. */
  pulled?: Machine;
  private lastGrip?: Pick<End, 'body' | 'at'> & { machine: Machine; to: Vector };

  constructor(
    public design: Design,
    welcome: () => Remark,
  ) {
    this.simulation = new Simulation({
      source: design.refusal ? BLANK : design.document,
      welcome,
      describe: () => undefined,
      describeStop: (failure) => describeStop(failure, this.design.sketch, this.poses),
      recorded: () => (this.design.refusal ? [] : posePaths([...this.design.sketch.poses.keys()])),
      pace: () => paceOf(this.design.document),
      samples: TRAIL_SAMPLES,
      singleStep: SINGLE_STEP_S,
    });
  }

  get poses(): Poses {
    return this.design.refusal ? this.design.sketch.poses : posesIn(this.simulation.machine.state());
  }

  /** Whether the pose that it has reached would serve as its start. */
  get startsAnywhere(): boolean {
    return this.design.period !== undefined && !this.simulation.failure;
  }

  /** How far it is into its cycle. One with no cycle starts again after an edit. */
  get phase(): number {
    return this.startsAnywhere ? this.simulation.machine.time % (this.design.period ?? 1) : 0;
  }

  /** What the pointer edits: the linkage as it stands if that would serve as its start, or else as it starts. */
  get present(): Sketch {
    if (!this.startsAnywhere || this.simulation.machine.time === 0) return this.design.sketch;
    const { poses } = this;
    for (const pose of poses.values()) pose.angle -= 2 * Math.PI * Math.round(pose.angle / (2 * Math.PI));
    return posed(this.design.sketch, poses);
  }

  /** Where the hand holds a body, and where it is pulling to. A new machine starts free. */
  get grip() {
    return this.lastGrip?.machine === this.simulation.machine ? this.lastGrip : undefined;
  }

  /** The stage is empty of machines while the core refuses the design. */
  run(design: Design, { from = 0, source = design.document, paused }: Start): void {
    const { simulation } = this;
    // A pause that came of the last machine's failure ends with that machine.
    simulation.paused = paused ?? (simulation.paused && !simulation.failure);
    this.design = design;
    simulation.load(design.refusal ? BLANK : source);
    simulation.source = design.refusal ? BLANK : design.document;
    if (from > 0) simulation.skip(from);
  }

  /** Pauses in a pose that can be drawn on. */
  holdStill(): void {
    const { simulation } = this;
    if (!this.startsAnywhere && (simulation.machine.time > 0 || simulation.failure)) simulation.reset();
    if (!simulation.paused) simulation.setPaused(true);
  }

  take(point: Pick<End, 'body' | 'at'>, to: Vector): void {
    const { simulation, design } = this;
    if (design.refusal || simulation.failure) return;
    // A machine cannot gain an element as it runs, so one with a hand is run up to the same moment.
    if (!hasHand(simulation.machine.report())) {
      const from = this.startsAnywhere ? this.phase : simulation.machine.time;
      this.run(design, { from, source: withHand(design.document) });
    }
    this.send([...aiming(to), ...gripping(design.sketch, point, simulation.pace)]);
    this.pulled = simulation.machine;
    this.lastGrip = { ...point, machine: simulation.machine, to };
    simulation.setPaused(false);
  }

  pull(to: Vector): void {
    if (!this.grip) return;
    this.grip.to = to;
    this.send(aiming(to));
  }

  letGo(): void {
    const { grip } = this;
    this.lastGrip = undefined;
    if (grip) this.send(releasing(grip.body));
  }

  /** A recording may be broken off while its own hand holds a body. */
  dropRecordedGrip(): void {
    const state = this.simulation.machine.state();
    const held = [...this.design.sketch.poses.keys()].filter((body) => pullOn(state, body).some(Boolean));
    this.send(held.flatMap(releasing));
  }

  private send(commands: Command[]): void {
    for (const command of commands) this.simulation.send(() => command);
  }
}
