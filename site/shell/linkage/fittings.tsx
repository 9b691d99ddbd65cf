import { chevron, curvedArrow, line, moveTo, polar } from '../svg-paths';
import { Strip } from './bodies';
import { coilPath } from './joints';
import { angleOf, type Fitting, type Joint, stateIn } from './linkage';
import { onPage, type Pen } from './pen';
import { alongLine, BLOCK, travelOf } from './sliders';

interface Props {
  fitting: Fitting;
  joint: Joint;
  pen: Pen;
}

const SPIRAL_STEPS = 60;
const SPIRAL_TURNS = 2.5;

function OnPin({ fitting, joint, pen }: Props) {
  const { gauge, poses } = pen;
  const [a, b] = [angleOf(poses, joint.a.body), angleOf(poses, joint.b.body)];
  if (fitting.kind === 'motor') {
    const sense = Math.sign(stateIn(poses, joint.a.body).speed ?? 0);
    const fins = Array.from({ length: 16 }, (_, index) => b + (index * Math.PI) / 8).map((angle) =>
      line([polar(2.1 * gauge, angle), polar(2.8 * gauge, angle)]),
    );
    return (
      <>
        <circle class="solid" r={2.8 * gauge} />
        <path class="turned" d={fins.join('')} />
        <circle class="turned" r={2.1 * gauge} />
        {sense !== 0 && (
          <path
            class="way"
            d={curvedArrow(4 * gauge, Math.PI / 2 - 0.8 * sense, Math.PI / 2 + 0.8 * sense, 0.6 * gauge)}
          />
        )}
      </>
    );
  }
  if (fitting.kind === 'spring') {
    // Its inner end turns with a, and its outer end with b. A crank that winds on for ever would tangle the picture.
    const twist = Math.atan(a - b);
    const spiral = Array.from({ length: SPIRAL_STEPS + 1 }, (_, step) => step / SPIRAL_STEPS).map((share) =>
      polar((1 + 2.6 * share) * gauge, b + (1 - share) * (twist + 2 * Math.PI * SPIRAL_TURNS)),
    );
    return <path class="way" d={line(spiral)} />;
  }
  return null;
}

function OnSlider({ fitting, joint, pen }: Props) {
  const { gauge, scale, poses } = pen;
  const [length, height] = [BLOCK[0] * gauge, BLOCK[1] * gauge];
  const at = travelOf(joint, poses) * scale;
  if (fitting.limits) {
    const [least, most] = fitting.limits;
    return [least * scale - length - gauge, most * scale + length].map((x) => (
      <rect key={x} class="solid" x={x} y={-height} width={gauge} height={2 * height} />
    ));
  }
  if (fitting.kind === 'spring') {
    const from = Math.min(-10 * gauge, at - 3 * gauge) - length;
    return (
      <Strip
        d={`M${from} ${-height}v${2 * height}${coilPath([from, 0], [at - length, 0], gauge)}`}
        width={0.25 * gauge}
      />
    );
  }
  const sense = Math.sign(Number(stateIn(poses, fitting.name).force ?? 0));
  if (!sense) return null;
  // It pushes from behind the block.
  const head = at - sense * (length + 3);
  return (
    <path class="push" d={`M${head - sense * 5 * gauge} 0H${head}${chevron([head, 0], [sense, 0], 0.8 * gauge)}`} />
  );
}

/** A motor, a spring or a stop, on its pin or slider. */
export function FittingMark(props: Props) {
  const { fitting, joint, pen } = props;
  const isPin = joint.kind === 'pin';
  return (
    <g {...pen.tag(fitting.name, 'cast')} transform={isPin ? moveTo(onPage(pen, joint.b)) : alongLine(joint, 'b', pen)}>
      {isPin ? <OnPin {...props} /> : <OnSlider {...props} />}
    </g>
  );
}
