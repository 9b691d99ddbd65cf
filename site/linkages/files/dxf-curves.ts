// The curves of one entity of a DXF file, in the entity's own coordinates.
import type { Entity, Point, Spline } from 'dxf/src/parseString.js';
import { pointAlong } from '../../shell/linkage/sides';
import { times, type Vector } from '../../shell/plane';
import { type Curve, ellipticArc, lineBetween } from './drawing';

const TURN = 2 * Math.PI;
const HIGHEST_DEGREE = 11;

export const vectorOf = ({ x, y }: Point): Vector => [x, y];

/** Anticlockwise, and a whole turn if the two are one. */
const sweepOf = (start: number, end: number): number => {
  const sweep = (((end - start) % TURN) + TURN) % TURN;
  return sweep < 1e-6 ? TURN : sweep;
};

/** One curve for each span between knots, by de Boor's steps on the weighted points. */
function spline({ degree, controlPoints, knots, weights }: Spline): Curve[] {
  if (controlPoints.length === 0) {
    throw new Error('A spline in it has only its fit points. Save it with control points, or as polylines.');
  }
  if (!(degree > 0 && degree <= HIGHEST_DEGREE) || knots.length !== controlPoints.length + degree + 1) {
    throw new Error('A spline in it is damaged: its knots do not match its points.');
  }
  const knot = (index: number) => knots[index] as number;
  const weighted = controlPoints.map(({ x, y }, index) => [x, y, 1].map((part) => part * (weights?.[index] ?? 1)));
  const spans = [...controlPoints.keys()].filter((span) => span >= degree && knot(span + 1) > knot(span));
  return spans.map((span) => (share) => {
    const at = knot(span) + share * (knot(span + 1) - knot(span));
    let points = weighted.slice(span - degree, span + 1);
    for (let level = degree; level > 0; level--) {
      const before = points;
      points = before.slice(1).map((point, index) => {
        const [low, high] = [knot(span + 1 + index - level), knot(span + 1 + index)];
        const blend = (at - low) / (high - low);
        return point.map((part, axis) => blend * part + (1 - blend) * (before[index]?.[axis] ?? 0));
      });
    }
    const [x = 0, y = 0, weight = 1] = points[0] ?? [];
    return [x / weight, y / weight];
  });
}

export function curvesOf(entity: Entity): Curve[] {
  switch (entity.type) {
    case 'LINE':
      return [lineBetween(vectorOf(entity.start), vectorOf(entity.end))];
    case 'CIRCLE':
    case 'ARC': {
      const { r, startAngle = 0, endAngle = 0 } = entity;
      return ellipticArc(vectorOf(entity), [r, 0], [0, r], startAngle, sweepOf(startAngle, endAngle));
    }
    case 'ELLIPSE': {
      const { majorX, majorY, axisRatio, startAngle = 0, endAngle = 0, extrusionZ = 1 } = entity;
      const minor = times([-majorY, majorX], axisRatio * Math.sign(extrusionZ));
      return ellipticArc(vectorOf(entity), [majorX, majorY], minor, startAngle, sweepOf(startAngle, endAngle));
    }
    case 'LWPOLYLINE':
    case 'POLYLINE': {
      const { vertices, closed } = entity;
      return vertices.slice(0, closed ? undefined : -1).map((vertex, index) => {
        const to = vectorOf(vertices[(index + 1) % vertices.length] as Point);
        // A bulge is the tangent of a quarter of the arc's turn.
        const side = { from: vectorOf(vertex), to, turn: 4 * Math.atan(vertex.bulge ?? 0) };
        return (share) => pointAlong(side, share);
      });
    }
    case 'SPLINE':
      return spline(entity);
    default:
      return [];
  }
}
