// The strokes of one shape of an SVG file.
import svgpath from 'svgpath';
import { cross, dot, lengthOf, minus, plus, times, turned, type Vector } from '../../shell/plane';
import { bezier, type Curve, ellipticArc, lineBetween } from './drawing';

/** An attribute in the file's own units, or `otherwise` if it is left out. */
type Length = (name: string, otherwise?: number) => number;

function rectangle(length: Length): string {
  const [x, y, width, height] = [length('x'), length('y'), length('width'), length('height')];
  const rx = Math.min(length('rx', length('ry')), width / 2);
  const ry = Math.min(length('ry', length('rx')), height / 2);
  const corner = (toX: number, toY: number) => `A${rx} ${ry} 0 0 1 ${toX} ${toY}`;
  const [right, bottom] = [x + width, y + height];
  return [
    `M${x + rx} ${y}H${right - rx}${corner(right, y + ry)}V${bottom - ry}${corner(right - rx, bottom)}`,
    `H${x + rx}${corner(x, bottom - ry)}V${y + ry}${corner(x + rx, y)}Z`,
  ].join('');
}

function ellipse(length: Length, rx: number, ry: number): string {
  const [x, y] = [length('cx'), length('cy')];
  return `M${x + rx} ${y}A${rx} ${ry} 0 0 1 ${x} ${y + ry}A${rx} ${ry} 0 1 1 ${x + rx} ${y}Z`;
}

/** Nothing for an element that is no shape. */
export function pathDataOf(element: Element, length: Length): string | undefined {
  const points = element.getAttribute('points')?.trim();
  switch (element.localName) {
    case 'path':
      return element.getAttribute('d') ?? '';
    case 'rect':
      return rectangle(length);
    case 'circle':
      return ellipse(length, length('r'), length('r'));
    case 'ellipse':
      return ellipse(length, length('rx', length('ry')), length('ry', length('rx')));
    case 'line':
      return `M${length('x1')} ${length('y1')}L${length('x2')} ${length('y2')}`;
    case 'polyline':
      return points ? `M${points}` : '';
    case 'polygon':
      return points ? `M${points}Z` : '';
    default:
      return undefined;
  }
}

/** In the frame in which its ellipse is a unit circle, an arc's centre lies on the chord's perpendicular bisector. */
function arc(from: Vector, to: Vector, [rx = 0, ry = 0, degrees = 0, isLarge, sweeps]: number[]): Curve[] {
  const tilt = (degrees * Math.PI) / 180;
  const [x, y] = turned(times(minus(to, from), 0.5), -tilt);
  if (rx === 0 || ry === 0 || (x === 0 && y === 0)) return [lineBetween(from, to)];
  // Radii that cannot span the chord grow until they do.
  const growth = Math.max(1, Math.hypot(x / rx, y / ry));
  const [a, b] = [Math.abs(rx) * growth, Math.abs(ry) * growth];
  const half: Vector = [x / a, y / b];
  const squared = 1 - dot(half, half);
  const height = (squared < 1e-12 ? 0 : Math.sqrt(squared)) * (isLarge === sweeps ? -1 : 1);
  const centre = times([-half[1], half[0]], height / lengthOf(half));
  const [start, end] = [minus(times(half, -1), centre), minus(half, centre)];
  const short = Math.abs(Math.atan2(cross(start, end), dot(start, end)));
  const [major, minor] = [turned([a, 0], tilt), turned([0, b], tilt)];
  return ellipticArc(
    plus(times(plus(from, to), 0.5), plus(times(major, centre[0]), times(minor, centre[1]))),
    major,
    minor,
    Math.atan2(start[1], start[0]),
    (isLarge ? 2 * Math.PI - short : short) * (sweeps ? 1 : -1),
  );
}

/** The curves of each subpath. The transforms are in the order in which the file nests them. */
export function subpathsOf(data: string, transforms: string[]): Curve[][] {
  const path = svgpath(data);
  if (path.err) throw new Error(`A path in it is damaged: ${path.err.replace(/^SvgPath: /, '')}.`);
  const subpaths: Curve[][] = [];
  let start: Vector = [0, 0];
  path
    .abs()
    .unshort()
    .transform(transforms.join(' '))
    .iterate(([command, ...given], _, x, y) => {
      // The library writes a flag as text when it mirrors an arc.
      const values = given.map(Number);
      const from: Vector = [x, y];
      const pair = (index: number) => values.slice(index, index + 2) as Vector;
      const add = (...curves: Curve[]) => subpaths.at(-1)?.push(...curves);
      if (command === 'M') start = pair(0);
      else if (command === 'H') add(lineBetween(from, [values[0] ?? x, y]));
      else if (command === 'V') add(lineBetween(from, [x, values[0] ?? y]));
      else if (command === 'L') add(lineBetween(from, pair(0)));
      else if (command === 'Q') add(bezier([from, pair(0), pair(2)]));
      else if (command === 'C') add(bezier([from, pair(0), pair(2), pair(4)]));
      else if (command === 'A') add(...arc(from, pair(5), values));
      else add(lineBetween(from, start));
      if ('MZz'.includes(command)) subpaths.push([]);
    });
  return subpaths.filter((curves) => curves.length > 0);
}
