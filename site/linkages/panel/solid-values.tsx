import { prefixed } from '../../shell/format';
import { minus, type Vector } from '../../shell/plane';
import { Switch } from '../../shell/switch';
import type { Board } from '../board';
import { constantOf, Refusal, rounded, settingsOf, withSettings } from '../model/elements';
import { massOf } from '../model/mass';
import { type Circle, type Figure, figuresOf, outlineOf, rectangle, scaled, sizeOfBlock } from '../model/outlines';
import { jointsOn, type Pose, type Sketch } from '../model/sketch';
import { carry, resize, setFixed } from '../model/solids';
import { surfaceOf } from '../model/surfaces';
import { Value } from './value';

interface Props {
  board: Board;
  name: string;
}

const MM = 1e-3;
const DEGREE = Math.PI / 180;
// In millimetres. The core takes no side under a hundredth.
const [SMALLEST, LARGEST] = [0.1, 1e6];

const isCentred = (figure?: Figure): figure is Circle => figure !== undefined && 'circle' in figure && !figure.at;

/** A disc has diameters, a block sides, and any other outline a width that scales it. */
export function SizeValues({ board, name }: Props) {
  const { document } = board.design;
  const figures = figuresOf(document, name);
  if (!figures) return null;
  const { shapes, holes } = figures;
  const size = (label: string, metres: number, change: (metres: number) => [Figure[], Figure[]], mayBeNone = false) => (
    <Value
      key={label}
      board={board}
      label={label}
      unit="mm"
      value={metres / MM}
      step={1}
      range={mayBeNone ? '0 or more' : 'above 0'}
      edit={(sketch, typed) => {
        if (typed !== 0 && (typed < SMALLEST || typed > LARGEST)) {
          throw new Refusal(`${label}: it must be from ${SMALLEST} to ${LARGEST} mm.`);
        }
        return resize(sketch, name, outlineOf(...change(typed * MM)));
      }}
    />
  );
  const [shape, hole] = [shapes.length === 1 ? shapes[0] : undefined, holes[0]];
  if (isCentred(shape) && holes.length < 2 && holes.every(isCentred)) {
    const bore = isCentred(hole) ? 2 * hole.circle : 0;
    const ring = (outer: number, inner: number): [Figure[], Figure[]] => {
      if (inner >= outer) throw new Refusal('Hole: it must be less than the diameter.');
      return [[{ circle: rounded(outer / 2) }], inner > 0 ? [{ circle: rounded(inner / 2) }] : []];
    };
    return [
      size('Diameter', 2 * shape.circle, (typed) => ring(typed, bore)),
      size('Hole', bore, (typed) => ring(2 * shape.circle, typed), true),
    ];
  }
  const block = sizeOfBlock(shape);
  if (block) {
    return ['Width', 'Height'].map((label, axis) =>
      size(label, block[axis] ?? 0, (typed) => [[rectangle(block.with(axis, typed) as Vector)], holes]),
    );
  }
  const [least, most] = surfaceOf(document, name).box;
  const [width] = minus(most, least);
  const by = (figures: Figure[], typed: number) => figures.map((figure) => scaled(figure, typed / width));
  return size('Width, to scale', width, (typed) => [by(shapes, typed), by(holes, typed)]);
}

export function PlaceValues({ board, name }: Props) {
  const { sketch } = board.design;
  const { position, angle } = sketch.poses.get(name) as Pose;
  const isFixed = settingsOf(sketch.document, name).fixed === true;
  const when = isFixed ? '' : ' at the start';
  const isJoined = jointsOn(sketch, name).length > 0;
  return (
    <>
      {(['x', 'y'] as const).map((label, axis) => (
        <Value
          key={label}
          board={board}
          label={label + when}
          unit="mm"
          value={(position[axis] ?? 0) / MM}
          step={1}
          edit={(now, typed) => carry(now, name, { position: position.with(axis, typed * MM) as Vector })}
        />
      ))}
      <Value
        board={board}
        label={`Angle${when}`}
        unit="°"
        value={angle / DEGREE}
        step={5}
        edit={(now, typed) => carry(now, name, { angle: typed * DEGREE })}
      />
      {isJoined && <p class="footnote">What is joined to it moves with it.</p>}
      {(isFixed || !isJoined) && (
        <Switch
          label="Fixed in place"
          on={isFixed}
          onChange={(fixed) => board.set((now) => setFixed(now, name, fixed))}
        />
      )}
    </>
  );
}

/** For a shape whose mass comes from its outline. */
export function MaterialValues({ board, name }: Props) {
  const { sketch } = board.design;
  const { thickness, density } = settingsOf(sketch.document, name);
  const set = (setting: string, unit: string) => (now: Sketch, typed: number) =>
    withSettings(now.document, name, { [setting]: unit ? `${typed} ${unit}` : typed });
  return (
    <>
      <Value
        board={board}
        label="Thickness"
        unit="mm"
        value={(constantOf(sketch.document, thickness, 'm') ?? 0) / MM}
        step={1}
        range="above 0"
        edit={set('thickness', 'mm')}
      />
      <Value
        board={board}
        label="Density"
        unit="kg/m³"
        value={constantOf(sketch.document, density, 'kg/m^3')}
        range="above 0"
        edit={set('density', '')}
      />
      <p class="footnote">That makes {prefixed(1000 * massOf(sketch, name), 'g')}.</p>
    </>
  );
}
