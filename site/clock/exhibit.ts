import type { Machine, ModelNode } from 'wheelwork';
import type { Exhibit, Label, Side } from '../shell/exhibit';
import type { Point } from '../shell/geometry';
import type { Model } from '../shell/scene/model';
import { cornersOf } from '../shell/viewer/boxes';
import { animated, outputsOf } from '../shell/viewer/moves';
import type { Design } from './design';
import { nodesOf, showsSeconds } from './nodes';
import { settingsOf, titleOf, weightsOf } from './works';

export const VIEWS = { movement: 'Movement', wheels: 'Wheels', whole: 'Whole' };

// Blued steel, so that the time can be read against the wheels and the silver ring.
const BLUED = ['hour_hand', 'minute_hand', 'seconds_hand', 'marks'];
const BLUE = '#2f5cb8';

const CORNERS = cornersOf([
  [0, 0, 0],
  [1, 1, 1],
]);

/** Where on a part's box a label is pinned. */
const EDGES: Record<Side, Point> = {
  above: [0.5, 1, 0.5],
  below: [0.5, 0, 0.5],
  left: [0, 0.5, 0.5],
  right: [1, 0.5, 0.5],
};

const holding = ({ nodes }: Model, ...solids: string[]) =>
  nodes.filter((node) => node.solids.some(({ name }) => solids.includes(name))).map(({ name }) => name);

function hasOutputs(machine: Machine, { nodes }: Model): boolean {
  try {
    machine.watch(outputsOf(nodes));
    return true;
  } catch {
    return false;
  }
}

/** The clock in 3D. */
export class ClockExhibit implements Exhibit {
  readonly viewFrom: Point = [0.3, 0.14, 1];
  readonly lightTilt = 0.36;
  edition = 0;
  private view: keyof typeof VIEWS = 'movement';

  constructor(private design: Design) {}

  get description(): string {
    const winding = weightsOf(this.design).length > 0 ? 'W winds, ' : '';
    return `A pendulum clock. G pushes the pendulum, H stops it, ${winding}E swaps the escapement, M gives sound.`;
  }

  show(design: Design, view: keyof typeof VIEWS): void {
    if (design !== this.design || view !== this.view) this.edition++;
    this.design = design;
    this.view = view;
  }

  nodes(lite: boolean): ModelNode[] {
    const nodes = nodesOf(this.design.document, lite);
    if (showsSeconds(this.design)) return nodes;
    return nodes.map((node) => ({ ...node, solids: node.solids.filter(({ name }) => name !== 'seconds_hand') }));
  }

  framed(model: Model): Point[] {
    const { design, view } = this;
    const boxOf = (name: string, solid?: string) => CORNERS.map((corner) => model.pointIn(corner, name, solid));
    // A box round a whole node leaves more room for its label than those of its solids do.
    const boxesOf = (names: string[], takes = (solid: string) => !solid.endsWith('_hand')) =>
      model.nodes
        .filter(({ name, solids }) => names.includes(name) && solids.length > 0)
        .flatMap(({ name, solids }) => {
          const taken = solids.filter((solid) => takes(solid.name));
          return taken.length === solids.length ? boxOf(name) : taken.flatMap((solid) => boxOf(name, solid.name));
        });
    const anchor = boxesOf([design.pendulum], (solid) => solid === 'anchor');
    const wheels = [...boxesOf([...design.turns.keys(), 'escape_wheel', 'minute_wheel', 'hour_wheel']), ...anchor];
    if (view === 'wheels') return wheels;
    if (view === 'movement') return [...wheels, ...boxesOf(holding(model, 'marks'))];
    const landed = weightsOf(design).flatMap(({ element }) => {
      const drop = Number(settingsOf(design, element).drop ?? 0);
      return boxesOf([element]).map(([x, y, z]): Point => [x, y - drop, z]);
    });
    return [...model.outline(), ...landed];
  }

  labels(model: Model): Label[] {
    const { axles, escapeAxle, pendulum } = this.design;
    const label = (text: string, side: Side, node: string, solid?: string): Label[] =>
      holding(model, solid ?? 'arbor').includes(node)
        ? [{ text, side, at: model.pointIn(EDGES[side], node, solid), leader: true }]
        : [];
    if (this.view === 'whole') return label('Bob', 'right', pendulum, 'bob');
    // Only the presets' own model has a frame of bars.
    if (holding(model, 'bars').length > 0) {
      const wheels = [...label('Third', 'below', 'third'), ...label('Escape', 'right', 'escape_wheel', 'wheel')];
      return [...label('Barrel', 'above', 'barrel'), ...(this.view === 'wheels' ? wheels : [])];
    }
    // Between two plates the wheels overlap, so only the train's ends are named, each on the side away from the other.
    const [first = escapeAxle] = axles;
    const across = (axle: string) => model.nodes.find(({ name }) => name === axle)?.origin[0] ?? 0;
    const [near, far] =
      across(first) > across(escapeAxle) ? (['right', 'left'] as const) : (['left', 'right'] as const);
    const source = first === escapeAxle || this.view === 'movement' ? [] : label(titleOf(first), near, first, 'wheel');
    return [...source, ...label(titleOf(escapeAxle), far, escapeAxle, 'escape_wheel')];
  }

  labelsApply(): boolean {
    return true;
  }

  animate(model: Model, machine: Machine): () => void {
    const blued = BLUED.flatMap((solid) => holding(model, solid).map((node) => [`${node}/${solid}`, BLUE]));
    model.polished = true;
    model.tint(Object.fromEntries(blued));
    const covers = [...holding(model, 'marks'), 'front_plate'].filter((name) => model.has(name));
    for (const name of covers) model.setOpacity(name, this.view === 'wheels' ? 0 : 1);
    // The stage takes up a new model a moment after its machine has come, and the old one stands still meanwhile.
    return hasOutputs(machine, model) ? animated(model, machine) : () => {};
  }
}
