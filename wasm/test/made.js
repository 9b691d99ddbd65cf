// Machines to be made, and readers of their flat parts that share no code with the writers.
import { DOMParser } from '@xmldom/xmldom';
import dxf from 'dxf';
import svgpath from 'svgpath';
import { exportModel } from 'wheelwork';
import { kernel } from '../../tools/proof/assembly.ts';

const LARGEST_SAG = 1e-4; // mm

/** Three arbors, whose wheels have a module of 2 mm and then of 1.5 mm. */
export const train = (make = {}) => ({
  format: 1,
  make,
  elements: {
    first: { kind: 'shaft', inertia: 1, bore: '6 mm' },
    second: { kind: 'shaft', inertia: 1, bore: '5 mm' },
    third: { kind: 'shaft', inertia: 1, bore: '8 mm' },
    fast: { kind: 'mesh', a: 'first', b: 'second', teeth: [18, 41], module: '2 mm', width: '6 mm' },
    slow: { kind: 'mesh', a: 'second', b: 'third', teeth: [20, 60], module: '1.5 mm', width: '4 mm' },
  },
});

export const textOf = (document, format) =>
  new TextDecoder().decode(exportModel(document, { format, assembled: true }));

export const xmlOf = (text) =>
  new DOMParser({
    onError(_, message) {
      throw new Error(message);
    },
  }).parseFromString(text, 'text/xml').documentElement;

/** A bulge is the tangent of a quarter of the arc's angle, which is anticlockwise if positive. */
export function arcOf(from, to) {
  const angle = 4 * Math.atan(from.bulge);
  const across = 0.5 / Math.tan(angle / 2);
  const x = (from.x + to.x) / 2 - across * (to.y - from.y);
  const y = (from.y + to.y) / 2 + across * (to.x - from.x);
  return { x, y, r: Math.hypot(from.x - x, from.y - y), start: Math.atan2(from.y - y, from.x - x), angle };
}

function pointsOn({ x, y, r, start = 0, angle = 2 * Math.PI }) {
  const steps = Math.ceil(Math.abs(angle) / Math.sqrt((8 * LARGEST_SAG) / r));
  const angles = Array.from({ length: steps }, (_, step) => start + (angle * step) / steps);
  return angles.map((at) => [x + r * Math.cos(at), y + r * Math.sin(at)]);
}

function loopOf(entity) {
  if (entity.type === 'CIRCLE') return pointsOn(entity);
  return entity.vertices.flatMap((from, index, all) =>
    from.bulge ? pointsOn(arcOf(from, all[(index + 1) % all.length])) : [[from.x, from.y]],
  );
}

export const regionOf = (loops) => new kernel.CrossSection(loops, 'EvenOdd');

/** The parts are by their layers' names, without the number in front. */
export function readDxf(document) {
  const { header, entities } = dxf.parseString(textOf(document, 'dxf'));
  const parts = Object.entries(dxf.groupEntitiesByLayer(entities)).map(([layer, own]) => [
    layer.replace(/^\d+-/, ''),
    { entities: own, circles: own.filter(({ type }) => type === 'CIRCLE'), region: regionOf(own.map(loopOf)) },
  ]);
  return { header, entities, parts: Object.fromEntries(parts), regions: parts.map(([, { region }]) => region) };
}

/** Each path's loops by its title, with y down as in the file. */
export function pathsOf(svg) {
  const paths = [...xmlOf(svg).getElementsByTagName('path')].map((path) => {
    const loops = [];
    for (const [command, ...numbers] of svgpath(path.getAttribute('d')).abs().segments) {
      if (command === 'M') loops.push([]);
      if (command === 'Z') continue;
      const [x, y] = numbers.slice(-2);
      if (command === 'A') {
        const [radius, , , isLarge, sweep] = numbers;
        const from = loops.at(-1).at(-1);
        const small = 2 * Math.asin(Math.min(1, Math.hypot(x - from.x, y - from.y) / (2 * radius)));
        from.bulge = (sweep ? 1 : -1) * Math.tan((isLarge ? 2 * Math.PI - small : small) / 4);
      }
      loops.at(-1).push({ x, y });
    }
    return [path.textContent, loops.map((vertices) => loopOf({ vertices }))];
  });
  return Object.fromEntries(paths);
}
