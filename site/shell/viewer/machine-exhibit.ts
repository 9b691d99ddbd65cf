import type { ModelNode, Report, Solid } from 'wheelwork';
import type { Exhibit, Label, Pointing } from '../exhibit';
import type { Point } from '../geometry';
import { portsOf } from '../ports';
import type { Model } from '../scene/model';
import { Transition } from '../transition';
import { brokenGears } from './broken-gears';
import { animated } from './moves';
import { PowerPath } from './power-path';
import type { Running } from './running';
import type { Built } from './tasks';
import { Tracker } from './tracker';

/** How the reader has chosen to see the model. */
export interface Look {
  exploded: boolean;
  lightsPath: boolean;
  showsPlate: boolean;
  showsHousing: boolean;
  showsWhole: boolean;
}

export interface ChosenPart {
  node: ModelNode;
  solid: Solid;
}

// After a longer gap between two drawings, the machine was not running.
const LONGEST_FRAME_S = 1;
// In metres. On a smaller machine a casting's grain would look like gravel.
const POLISHED_UNDER = 0.3;

const isFrontPlate = ({ name }: ModelNode) => name.startsWith('front_plate');
/** A transaxle's, whose nodes may have a prefix. The oil would float without its case. */
const isHousing = ({ name, moves, solids }: ModelNode) =>
  (name.endsWith('Housing') && !moves?.length) || solids.some(({ material }) => material === 'oil');
const comesApart = ({ explode = [] }: { explode?: number[] }) => explode.some(Boolean);

/** The name of the gearbox inside the transaxle whose output turns a node. */
function gearboxTurning({ moves = [] }: ModelNode, { elements }: Report): string | undefined {
  const isOwn = (creator: unknown) => moves.some(({ output }) => output.startsWith(`${creator}.node_angles.`));
  return Object.entries(elements).find(([, { kind, created_by }]) => kind === 'gearbox' && isOwn(created_by))?.[0];
}

/** Of what is known by element, that of a part's own, or else that of the shaft which carries it. */
export const ofPart = <Value>(known: Map<string, Value>, { node, solid }: ChosenPart): Value | undefined =>
  solid.element === undefined ? undefined : (known.get(solid.element) ?? known.get(node.name));

/** Any machine's model, moved by its nodes' `moves`. */
export class MachineExhibit implements Exhibit<Running | Idle>, Pointing {
  readonly description =
    'The model of the machine. Shift and the arrows turn it, plus and minus zoom, V shows the first view again, and the square brackets go through its parts.';
  readonly pointing = this;
  readonly byClick = true;
  readonly roams = true;
  readonly sideMargin = 16;
  look: Look = { exploded: false, lightsPath: false, showsPlate: true, showsHousing: false, showsWhole: false };
  chosen: string | undefined;
  edition = 0;
  shot = '';
  moving = false;
  private built: Built = { nodes: [], forecast: [], powered: false, isClock: false, isAnchored: true };
  private solids = new Map<string, ChosenPart>();
  private tracker?: Tracker;
  private change?: { from: number; transition: Transition };

  constructor(
    private readonly onChange: () => void,
    private readonly onChoose: (part: ChosenPart | undefined) => void,
  ) {}

  get viewFrom(): Point {
    return this.tracker?.viewpoint.from ?? [0, 0, 1];
  }

  get lightTilt(): number | undefined {
    return this.tracker?.viewpoint.lightTilt;
  }

  get carried(): Point | undefined {
    return this.tracker?.carried;
  }

  get framing(): string {
    return [this.look.exploded, this.look.showsWhole, this.tracker?.takes].join();
  }

  get part(): ChosenPart | undefined {
    return this.solids.get(this.chosen ?? '');
  }

  /** Whether each look would change anything of this model. */
  get offers(): Record<keyof Look, boolean> {
    const { nodes, powered } = this.built;
    return {
      exploded: nodes.some((node) => comesApart(node) || node.solids.some(comesApart)),
      lightsPath: powered,
      showsPlate: nodes.some(isFrontPlate),
      showsHousing: nodes.some(isHousing),
      showsWhole: this.tracker?.leavesOut === true,
    };
  }

  /** The camera starts afresh if `opened` is not what it was for the last model. */
  show(built: Built, opened: string): void {
    if (opened !== this.shot) {
      this.chosen = undefined;
      this.look = { ...this.look, showsWhole: false };
    }
    this.built = built;
    this.shot = opened;
    this.solids = new Map(
      built.nodes.flatMap((node) => node.solids.map((solid) => [`${node.name}/${solid.name}`, { node, solid }])),
    );
    this.edition++;
    this.onChange();
  }

  see(look: Partial<Look>): void {
    if (look.exploded !== undefined) this.change = { from: this.explosion(), transition: new Transition() };
    this.look = { ...this.look, ...look };
    this.onChange();
  }

  choose(path: string | undefined): void {
    this.chosen = path;
    this.onChoose(this.part);
    this.onChange();
  }

  nodes(): ModelNode[] {
    return this.built.nodes;
  }

  labels(): Label[] {
    return [];
  }

  labelsApply(): boolean {
    return false;
  }

  framed(model: Model): Point[] {
    if (this.tracker?.model !== model) {
      this.tracker = new Tracker(model, this.built);
      model.polished = this.tracker.size < POLISHED_UNDER;
      this.onChange();
    }
    return this.tracker.framed(this.look.exploded, this.look.showsWhole && this.tracker.leavesOut);
  }

  animate(model: Model, machine: Running | Idle): () => void {
    // The stage takes up a new model a moment after its machine has come.
    const running = 'report' in machine && model.nodes === this.built.nodes ? machine : undefined;
    const follow = running && this.follower(model, running);
    return () => {
      if (this.change?.transition.progress === 1) this.change = undefined;
      model.explode(this.explosion());
      for (const { name } of model.nodes.filter(isFrontPlate)) model.setOpacity(name, Number(this.look.showsPlate));
      for (const { name } of model.nodes.filter(isHousing)) model.setOpacity(name, Number(this.look.showsHousing));
      follow?.();
      this.moving = this.change !== undefined || (follow !== undefined && this.tracker?.lags === true);
    };
  }

  private follower(model: Model, machine: Running): () => void {
    const move = animated(model, machine);
    const showBroken = brokenGears(model, machine, (spare) => gearboxTurning(spare, machine.report));
    const path = new PowerPath(portsOf(machine.report));
    let last = { at: -Infinity, time: machine.time };
    return () => {
      const now = { at: performance.now() / 1000, time: machine.time };
      const gap = now.at - last.at;
      move();
      showBroken();
      this.tracker?.watch(now.time, gap < LONGEST_FRAME_S ? gap : 0);
      // The shadow on the ground goes with the parts.
      if (now.time !== last.time) model.shape++;
      const shares = this.look.lightsPath ? path.shares(machine.powers(), now.time === last.time ? 0 : gap) : undefined;
      model.highlight(shares ? new Map([...this.solids].map(([name, part]) => [name, ofPart(shares, part) ?? 0])) : []);
      last = now;
    };
  }

  private explosion(): number {
    const [to, { from = 0, transition } = {}] = [Number(this.look.exploded), this.change];
    return transition ? from + (to - from) * transition.progress : to;
  }
}

/** Stands in for the machine while the model is not that machine's, and leaves the model as it was last posed. */
export const IDLE = { time: 0 };
export type Idle = typeof IDLE;
