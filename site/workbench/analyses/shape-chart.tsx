import { figure } from '../../shell/format';
import { digits, listed } from '../units';
import { Graph, LETTER_WIDTH, lineThrough, type Plane, Titled } from './graph';
import { type Line, type Mode, nodesOf, swingOf } from './shape';

const LONGEST_NAME = 16;
const NAME_ROOM = 15;
// The sine of the names' slant.
const SLANT = 0.64;
// A swing that peaks this much higher at another instant is worth showing.
const NOTICEABLE = 0.03;

const shortened = (name: string) => (name.length > LONGEST_NAME ? `…${name.slice(1 - LONGEST_NAME)}` : name);

/** A mode's amplitude along the driveline, with its nodes. */
export function ShapeChart({ mode, number, line }: { mode: Mode; number: number; line: Line }) {
  const { keys, spans, isMixed } = line;
  const places = new Map(keys.map((key, place) => [key, place]));
  const pointOf = (key: string): [number, number] => [places.get(key) ?? 0, mode.shape[key] ?? 0];
  const lagging = keys.filter((key) => swingOf(mode, key).size > Math.abs(pointOf(key)[1]) + NOTICEABLE);
  const nodes = nodesOf(mode, line);
  const longest = Math.max(...keys.map((key) => shortened(key).length));
  const bottom = 20 + SLANT * LETTER_WIDTH * longest;
  const names = ({ x, width, height }: Plane) =>
    keys
      .filter((_, place) => place % Math.ceil((NAME_ROOM * keys.length) / width) === 0)
      .map((key) => (
        <text key={key} text-anchor="end" transform={`translate(${x(pointOf(key)[0]) + 3} ${height + 8}) rotate(-40)`}>
          {shortened(key)}
        </text>
      ));
  return (
    <Titled title={`Shape of mode ${number}`} unit={`${digits(mode.frequency)} Hz`}>
      <Graph
        label={keys
          .slice(0, 50)
          .map((key) => `${key} ${figure(pointOf(key)[1], 2)}`)
          .join(', ')}
        height={140 + bottom}
        across={{ from: -0.5, to: keys.length - 0.5 }}
        up={{ from: -1.15, to: 1.15 }}
        margins={{ top: 2, right: 4, bottom }}
        notes={names}
      >
        {(plane) => {
          const { x, y, width } = plane;
          const stem = (key: string, from: number, to: number) => `M${x(pointOf(key)[0])} ${y(from)}V${y(to)}`;
          const whole = (key: string) => stem(key, -swingOf(mode, key).size, swingOf(mode, key).size);
          return (
            <>
              <path class="envelope" d={lagging.map(whole).join('')} />
              <path class="zero" d={`M0 ${y(0)}h${width}`} />
              <path class="stem" d={keys.map((key) => stem(key, 0, pointOf(key)[1])).join('')} />
              <path class="curve" d={spans.map(({ a, b }) => lineThrough(plane, [pointOf(a), pointOf(b)])).join('')} />
              <path class="dots" d={keys.map((key) => `${lineThrough(plane, [pointOf(key)])}h0`).join('')} />
              {nodes.map(({ name, a, b, share }) => (
                <circle
                  key={name}
                  class="crossing"
                  r={4}
                  cx={x(pointOf(a)[0] * (1 - share) + pointOf(b)[0] * share)}
                  cy={y(0)}
                />
              ))}
            </>
          );
        }}
      </Graph>
      <p class="footnote">
        The largest swing is 1{isMixed && ', with angles in radians and travels in metres'}.
        {spans.length > 0 && ' A line is a spring.'}
        {nodes.length > 0 &&
          ` A ring is a node: a place that stands still, here in ${listed(nodes.map(({ name }) => name))}.`}
        {lagging.length > 0 && ' A pale bar is the whole swing of a part that peaks at another instant.'}
      </p>
    </Titled>
  );
}
