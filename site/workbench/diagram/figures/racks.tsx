import { circle, line, polar } from '../drawing';
import { clamp, range, type Spin, scaled, sharpness, TURN } from '../instant';
import { type Part, shaftAt } from '../parts';
import { rackFormOf } from '../rack-forms';
import { offsetOf, onBoard, type Travel } from '../travel';
import { Heat } from './couplings';
import { axialShape, type Figure, type FigureProps } from './figure';
import { Marks, Track } from './tracks';
import { Drum, Rod, Turning, Wheel } from './wheels';

const senseOf = ({ settings: { radius, lead } }: Part) => Math.sign(Number(radius ?? lead ?? 1));

/** A wheel that rolls to the right turns clockwise, so it is drawn from the other side than its shaft. */
export const rollingOf = (wheel: Part) => -senseOf(wheel);

const PINION = 19;
const RACK = 38;

/** A pinion over its rack. The rack's teeth are set by the pinion's angle, so that the two fit. */
function RackAndPinion({ part, now }: FigureProps) {
  const teeth = clamp(Math.round(Number(part.settings.teeth)), 8, 32);
  const module = (2 * PINION) / teeth;
  const pitch = Math.PI * module;
  const spin = now.spin(shaftAt(part, 'a'));
  const [root, tip] = [0.37 * pitch, 0.135 * pitch];
  const depth = 2.05 * module;
  const back = 1.15 * module;
  // The pinion has a tooth at the bottom when its angle is a quarter turn back.
  const shift = PINION * (spin.angle + TURN / 4) + pitch / 2;
  const sweep = PINION * spin.sweep;
  const tooth = `m${-root} ${back}l${root - tip} ${-depth}h${2 * tip}l${root - tip} ${depth}`;
  return (
    <g>
      <g class="brass" transform={`translate(0 ${PINION})`}>
        <rect
          class="blur"
          x={-RACK}
          y={back - depth}
          width={2 * RACK}
          height={depth}
          opacity={1 - sharpness(spin, teeth)}
        />
        <rect x={-RACK} y={back} width={2 * RACK} height={6} />
        <svg role="presentation" x={-RACK} y={-10} width={2 * RACK} height={20} viewBox={`${-RACK} -10 ${2 * RACK} 20`}>
          <Marks from={-RACK - pitch} to={RACK + pitch} mark={tooth} {...{ shift, pitch, sweep }} />
        </svg>
      </g>
      <Wheel radius={PINION} teeth={teeth} spin={spin} metal="steel" />
    </g>
  );
}

const THREAD = 7;

/** From the side. The thread seems to run along as the screw turns, and the nut goes as its mass does. */
function Screw({ part, now, pose }: FigureProps) {
  const spin = now.spin(shaftAt(part, 'a'));
  const run = scaled(spin, (pose.sense * senseOf(part) * THREAD) / TURN);
  const nut = 5 + 0.9 * pose.sense * offsetOf(now.travel(shaftAt(part, 'b')));
  const body = { x: -28, y: -6, width: 66, height: 12 };
  return (
    <g transform={pose.transform}>
      <Rod from={-44} to={-28} />
      <rect class="steel" {...body} />
      <rect class="rounding" {...body} />
      <g class="thread">
        <Marks from={-26} to={36} mark="m2-6.5l-4 13" shift={run.angle} pitch={THREAD} sweep={run.sweep} />
      </g>
      <Drum from={-38} to={-30} radius={12} spin={spin} metal="iron" lines={8} />
      <path class="face" d={`M${nut} -12v-5H44V0`} />
      <rect class="brass" x={nut - 8} y={-12} width={16} height={24} rx={2} />
      <rect class="rounding" x={nut - 8} y={-12} width={16} height={24} rx={2} />
    </g>
  );
}

const BARREL = 17;
const ROPE = 28;
const LAY = 6;

/** The rope hangs on the side that a positive turn lifts. */
function Winch({ part, now }: FigureProps) {
  const spin = now.spin(shaftAt(part, 'a'));
  const side = senseOf(part);
  const run = scaled(spin, side * BARREL);
  return (
    <g>
      <Wheel radius={BARREL + 5} spin={spin} metal="steel" />
      <g transform={`scale(${side} 1)`}>
        <path class="cable" d={`${circle(BARREL + 1.5)}M${BARREL + 1.5} 0V${ROPE}`} />
        <g class="lay" transform={`translate(${BARREL + 1.5} 0) rotate(-90)`}>
          <Marks from={1 - ROPE} to={0} mark="m-1-1.5l2 3" shift={run.angle} pitch={LAY} sweep={run.sweep} />
        </g>
        <path class="hook" d={`M${BARREL + 1.5} ${ROPE}v3a3.5 3.5 0 1 1-3.5 3.5`} />
      </g>
    </g>
  );
}

const TYRE = 25;
const TREADS = 18;

function RoadWheel({ spin, travel, tread }: { spin: Spin; travel: Travel; tread?: boolean }) {
  const grooves = range(TREADS).map((groove) =>
    line([TYRE - 3, TYRE].map((radius) => polar(radius, (groove * TURN) / TREADS))),
  );
  return (
    <>
      <g transform={`translate(0 ${TYRE + 0.5})`}>
        <Track half={32} travel={onBoard(travel)} />
      </g>
      <path class={tread ? 'rubber' : 'iron'} d={circle(TYRE) + circle(tread ? 15 : 20)} />
      {tread && (
        <g class="treads">
          <Turning spin={spin} count={TREADS} blur={[TYRE - 3, TYRE]}>
            <path d={grooves.join('')} />
          </Turning>
        </g>
      )}
      <Wheel radius={tread ? 16 : 21} spin={spin} metal="steel" />
    </>
  );
}

function Rolling({ part, now }: FigureProps) {
  const spin = scaled(now.spin(shaftAt(part, 'a')), rollingOf(part));
  return <RoadWheel spin={spin} travel={now.travel(shaftAt(part, 'b'))} tread={part.kind === 'tyre'} />;
}

const withRim = (half: [number, number], reach: number) => ({
  half,
  ports: { a: { at: [0, 0] as [number, number], reach }, b: { at: [0, 0] as [number, number], reach } },
});

const FORMS = {
  rack: { shape: withRim([RACK, PINION + 12], PINION), Draw: RackAndPinion },
  screw: { shape: axialShape([44, 19]), Draw: Screw },
  drum: { shape: withRim([BARREL + 7, ROPE + 11], BARREL + 5), Draw: Winch },
  wheel: { shape: withRim([32, TYRE + 6], TYRE), Draw: Rolling },
};

export const rack: Figure = {
  shape: (part) => FORMS[rackFormOf(part)].shape,
  Draw: (props) => FORMS[rackFormOf(props.part)].Draw(props),
};

// Past this slip, every usual road has given its most.
const SKID = 0.25;

export const tyre: Figure = {
  shape: () => FORMS.wheel.shape,
  Draw(props) {
    const slip = props.now.number(props.part, 'slip');
    return (
      <g>
        <Rolling {...props} />
        {Math.abs(slip) > SKID && (
          <>
            <path class="skid" d={`M-30 ${TYRE + 0.5}H6`} />
            <Heat at={[-19, TYRE - 4]} toward={2.6} />
          </>
        )}
      </g>
    );
  },
};
