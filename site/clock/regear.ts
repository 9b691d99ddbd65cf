import type { MachineDocument } from 'wheelwork';
import { type Design, designOf, freeName, rounded, withFigures, withPair, withSettings } from './design';
import { clockFacts } from './facts';
import { type Pair, type Stage, settingsOf } from './works';

const PORTS = ['a', 'b'] as const;

/** The same clock with one more axle in a stage, whose counts are still to be set. */
export function withAxleIn(design: Design, stage: Stage): Design {
  const { element, side, driven, teeth = [1, 1] } = stage;
  const axle = freeName(design.document, 'extra');
  const mesh = freeName(design.document, `${axle}_mesh`);
  const document = withSettings(design.document, element, { [PORTS[1 - side] as string]: axle, shift: undefined });
  const { inertia, bore } = settingsOf(design, driven);
  const added = {
    [axle]: { kind: 'shaft', inertia, ...(bore !== undefined && { bore }) },
    [mesh]: { kind: 'mesh', ...document.elements[element], a: axle, b: driven, teeth: [teeth[1], teeth[1]] },
  };
  return designOf({ ...document, elements: { ...document.elements, ...added } });
}

/** The same clock without the axle between two stages, which become one whose counts are still to be set. */
export function withoutAxleBetween(design: Design, first: Stage, second: Stage): Design {
  const joined = { [PORTS[1 - first.side] as string]: second.driven, shift: undefined };
  const document = withSettings(design.document, first.element, joined);
  const { [first.driven]: _axle, [second.element]: _mesh, ...elements } = document.elements;
  return designOf({ ...document, elements });
}

/** Gives counts to the stages from the one at `from` on. */
export function withPairs({ document, stages }: Design, from: number, pairs: Pair[]): Design {
  const withOne = (whole: MachineDocument, pair: Pair, place: number) =>
    withPair(whole, stages[from + place] as Stage, pair);
  return designOf(pairs.reduce(withOne, document));
}

/** The teeth keep their size and the pallets their span, so the anchor works as it did. */
export function withEscapeTeeth(design: Design, teeth: number): Design {
  const { document, escapement, escapeTeeth, drop } = design;
  if (teeth === escapeTeeth) return design;
  const { radius, span = Math.floor(escapeTeeth / 4) + 0.5 } = settingsOf(design, escapement);
  return designOf(
    withSettings(document, escapement, {
      teeth,
      span: Math.min(Number(span), Math.floor(teeth / 4) + 0.5),
      radius: `${rounded((1e3 * Number(radius) * teeth) / escapeTeeth, 3)} mm`,
      drop: `${rounded((drop * escapeTeeth) / teeth, 3)} deg`,
    }),
  );
}

/** The length at which the pendulum has this beat, at the swing that it starts with. A bulky bob may have none. */
export function lengthFor(design: Design, beat: number): number | undefined {
  const { mass, inertia, angle } = settingsOf(design, design.pendulum);
  const swing = Math.max(Math.abs(Number(angle)), clockFacts(design).escapingAngle);
  const simple = Number(design.report.settings?.gravity) * (beat / Math.PI / (1 + swing ** 2 / 16)) ** 2;
  // A rigid pendulum swings as a simple one of length L + I/(m·L).
  const length = (simple + Math.sqrt(simple ** 2 - (4 * Number(inertia)) / Number(mass))) / 2;
  return Number(length.toFixed(5)) || undefined;
}

/** What a tooth brings to the pendulum over what that loses in a swing, for a source of strength 1, but for a factor. */
function yieldOf(design: Design): number {
  const { stages, turns, axles, escapeTeeth, length } = design;
  const efficiency = stages.reduce((product, { element, side }) => {
    const { efficiency: forward = 1, back_efficiency: backward = forward } = settingsOf(design, element);
    return product * Number(side === 0 ? forward : backward);
  }, 1);
  return (efficiency * Math.abs(turns.get(axles[0] ?? '') ?? 1)) / (escapeTeeth * length);
}

/** The new clock, with its source as strong as gives the pendulum the swing that it had in the old one. */
export function withSameSwing(before: Design, after: Design): Design {
  const factor = yieldOf(before) / yieldOf(after);
  if (!before.strength || !Number.isFinite(factor) || rounded(factor) === 1) return after;
  return designOf(withFigures(after, { strength: rounded(before.strength * factor, 3) }));
}

export function withLength(design: Design, length: number | undefined): Design {
  return designOf(withFigures(design, { length }));
}
