import { rotation } from '../drawing';
import { type Instant, scaled } from '../instant';
import { type Part, shaftAt } from '../parts';
import { isOnARope, wheelUnder } from '../rack-forms';
import { offsetOf, onBoard, STROKE } from '../travel';
import { Car } from './car';
import type { Figure } from './figure';
import { rollingOf } from './racks';
import { Track } from './tracks';

const BLOCK = [22, 13] as const;
const TRACK = STROKE + BLOCK[0] + 6;
const ROAD = 50;
// The depth from its middle to the bottom of the hatching.
const DEPTH = 22;
// The room that is kept for a slope that changes.
const USUAL_SLOPE = 0.2;

/** Until there is a state, a slope that changes is level. */
const slopeOf = (part: Part, now: Instant) =>
  [now.of(part).slope, part.settings.slope].find((slope) => typeof slope === 'number') ?? 0;

/** A block on its track, or a car on its road if it has a wheel. It goes to the right, and up its slope. */
export const mass: Figure = {
  shape(part) {
    const { slope = 0 } = part.settings;
    const angle = typeof slope === 'number' ? slope : USUAL_SLOPE;
    const [cos, sin] = [Math.abs(Math.cos(angle)), Math.abs(Math.sin(angle))];
    const length = wheelUnder(part) ? ROAD : TRACK;
    return { half: [length * cos + DEPTH * sin, length * sin + DEPTH * cos], slides: true };
  },
  Draw({ part, now }) {
    const travel = now.travel(part);
    const wheel = wheelUnder(part);
    const [x, y] = BLOCK;
    const block = { x: offsetOf(travel) - x, y: -y, width: 2 * x, height: 2 * y, rx: 3 };
    return (
      <g transform={rotation(slopeOf(part, now))}>
        <g transform={`translate(0 ${wheel ? 17 : y + 0.5})`}>
          <Track half={wheel ? ROAD : TRACK} travel={wheel ? onBoard(travel) : travel} />
        </g>
        {wheel ? (
          <Car spin={scaled(now.spin(shaftAt(wheel, 'a')), rollingOf(wheel))} />
        ) : (
          <>
            {isOnARope(part) && <path class="cable" d={`M${block.x + block.width} 0H${TRACK}`} />}
            <rect class="brass" {...block} />
            <rect class="gleam" {...block} />
          </>
        )}
      </g>
    );
  },
};
