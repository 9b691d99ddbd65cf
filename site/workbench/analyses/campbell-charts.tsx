import type { Modes } from 'wheelwork';
import type { Unit } from '../schema';
import { digits, typeset } from '../units';
import { Graph, lineThrough, type Plane, Titled } from './graph';

/** Speeds in rad/s, and the unit in which they are shown. */
export interface Speeds {
  slowest: number;
  fastest: number;
  unit: Unit;
  barred: [from: number, to: number][];
}

const MARGINS = { right: 34 };
const LABEL_ROOM = 12;

const axisOf = ({ slowest, fastest, unit }: Speeds) => ({
  across: { from: slowest / unit.factor, to: fastest / unit.factor },
  unit: typeset(unit.unit),
  margins: MARGINS,
});

function Barred({ speeds: { barred, unit }, plane: { x, height } }: { speeds: Speeds; plane: Plane }) {
  return barred.map(([from, to]) => {
    const [left, right] = [x(from / unit.factor), x(to / unit.factor)];
    return <rect key={from} class="barred" x={left} width={Math.max(right - left, 1)} height={height} />;
  });
}

/** Those of some rising or falling places that have room for a label. */
function spaced<Item>(items: Item[], placeOf: (item: Item) => number, room: number): Item[] {
  let last = Infinity;
  return items.filter((item) => {
    if (Math.abs(placeOf(item) - last) < room) return false;
    last = placeOf(item);
    return true;
  });
}

interface Props {
  speeds: Speeds;
  axis: string;
  orders: number[];
  modes: Modes['modes'];
  criticals: Modes['critical_speeds'];
}

export function CampbellChart({ speeds, axis, orders, modes, criticals }: Props) {
  const { slowest, fastest, unit } = speeds;
  const hertzOf = (order: number, speed: number) => (order * speed) / (2 * Math.PI);
  // The chart ends a little above the first mode that no order reaches, if that one is near.
  const reached = hertzOf(Math.max(...orders), fastest);
  const next = modes.find(({ frequency }) => frequency > reached)?.frequency ?? Infinity;
  const top = 1.06 * (next < 1.5 * reached ? next : reached);
  const drawn = [...modes.entries()].filter(([, { frequency }]) => frequency < top);
  const notes = ({ y, width }: Plane) => (
    <>
      {spaced(orders, (order) => y(hertzOf(order, fastest)), LABEL_ROOM).map((order) => (
        <text key={order} class="order" x={width + 4} y={y(hertzOf(order, fastest))}>
          {digits(order)}×
        </text>
      ))}
      {spaced(drawn.toReversed(), ([, { frequency }]) => y(frequency), LABEL_ROOM).map(([index, { frequency }]) => (
        <text key={index} class="mode" x={4} y={y(frequency) - 8}>
          Mode {index + 1}
        </text>
      ))}
    </>
  );
  return (
    <Titled title="Frequency" unit={`Hz, against the speed of ${axis}`}>
      <Graph
        label={`The Campbell diagram of ${axis}`}
        height={250}
        up={{ from: 0, to: top }}
        notes={notes}
        {...axisOf(speeds)}
      >
        {(plane) => {
          const rayOf = (order: number) =>
            lineThrough(
              plane,
              [slowest, fastest].map((speed) => [speed / unit.factor, hertzOf(order, speed)]),
            );
          return (
            <>
              <Barred {...{ speeds, plane }} />
              <path class="ray" d={orders.map(rayOf).join('')} />
              <path
                class="curve"
                d={drawn.map(([, { frequency }]) => `M0 ${plane.y(frequency)}h${plane.width}`).join('')}
              />
              {criticals.map(({ order, mode, speed }) => (
                <circle
                  key={`${order} ${mode}`}
                  class="crossing"
                  r={4}
                  cx={plane.x(speed / unit.factor)}
                  cy={plane.y(hertzOf(order, speed))}
                />
              ))}
            </>
          );
        }}
      </Graph>
    </Titled>
  );
}

interface ForcedProps {
  speeds: Speeds;
  title: string;
  /** The speed and the amplitude, in SI. */
  points: [number, number][];
  limit: number | undefined;
  unit: Unit;
}

// A peak with no damping has no height, and must not flatten the rest.
const MOST_LIMITS = 6;

/** The steady amplitude that one order causes, against the speed. */
export function ForcedChart({ speeds, title, points, limit, unit }: ForcedProps) {
  const most = Math.max(...points.map(([, amplitude]) => amplitude));
  const top = 1.1 * (limit === undefined ? most : Math.max(Math.min(most, MOST_LIMITS * limit), limit)) || 1;
  return (
    <Titled title={title} unit={typeset(unit.unit)}>
      <Graph
        label={`${title} against the speed`}
        height={250}
        up={{ from: 0, to: top / unit.factor }}
        {...axisOf(speeds)}
      >
        {(plane) => (
          <>
            <Barred {...{ speeds, plane }} />
            {limit !== undefined && (
              <>
                <path class="limit" d={`M0 ${plane.y(limit / unit.factor)}h${plane.width}`} />
                <text class="limit" x={4} y={plane.y(limit / unit.factor) - 8}>
                  Limit
                </text>
              </>
            )}
            <path
              class="curve"
              d={lineThrough(
                plane,
                points.map(([speed, size]) => [speed / speeds.unit.factor, Math.min(size, 10 * top) / unit.factor]),
              )}
            />
          </>
        )}
      </Graph>
    </Titled>
  );
}
