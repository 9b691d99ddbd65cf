// The documents of the linkage benchmarks, each with its answer by another method.
import type { MachineDocument } from 'wheelwork';
import { GRAVITY } from './scenes.ts';

type Point = [number, number];
type Elements = MachineDocument['elements'];

/** Uniform bars of 1 kg and 1 m make a row of squares, whose cranks start upright. IFToMM's double four-bar has two. */
export function windowsDocument(windows: number): MachineDocument {
  const bar = { kind: 'body', mass: 1, inertia: 1 / 12 } as const;
  const elements: Elements = {};
  for (let i = 0; i <= windows; i++) {
    elements[`crank${i}`] = { ...bar, position: [i, 0.5], ...(i === 0 && { speed: -1, points: { tip: [0, 0.5] } }) };
    elements[`foot${i}`] = { kind: 'pin', a: `crank${i}`, at: [i, 0] };
    if (i === windows) break;
    elements[`top${i}`] = { ...bar, position: [i + 0.5, 1] };
    elements[`left${i}`] = { kind: 'pin', a: `top${i}`, b: `crank${i}`, at: [i, 1] };
    elements[`right${i}`] = { kind: 'pin', a: `top${i}`, b: `crank${i + 1}`, at: [i + 1, 1] };
  }
  return { format: 1, elements };
}

/** All cranks turn alike, so the row is one pendulum. This follows its tip by the classical Runge-Kutta method. */
export function windowsPath(windows: number, interval: number, readings: number): Point[] {
  const toppling = (GRAVITY * (windows + (windows + 1) / 2)) / (windows + (windows + 1) / 3);
  const stepsAReading = Math.ceil(interval / 5e-5);
  const h = interval / stepsAReading;
  const path: Point[] = [];
  let [angle, speed] = [0, -1];
  for (let i = 1; i <= readings * stepsAReading; i++) {
    const a1 = toppling * Math.sin(angle);
    const a2 = toppling * Math.sin(angle + (h / 2) * speed);
    const a3 = toppling * Math.sin(angle + (h / 2) * (speed + (h / 2) * a1));
    const a4 = toppling * Math.sin(angle + h * (speed + (h / 2) * a2));
    angle += h * (speed + (h / 6) * (a1 + a2 + a3));
    speed += (h / 6) * (a1 + 2 * a2 + 2 * a3 + a4);
    if (i % stepsAReading === 0) path.push([-Math.sin(angle), Math.cos(angle)]);
  }
  return path;
}

const AXLE: Point = [0.38, 0.078];
const PIVOT: Point = [0, 0];

/** The point at those distances from two others, on the left of the line from the first to the second. */
function apex([x, y]: Point, first: number, [toX, toY]: Point, second: number): Point {
  const base = Math.hypot(toX - x, toY - y);
  const bend = Math.acos((first * first + base * base - second * second) / (2 * first * base));
  const angle = Math.atan2(toY - y, toX - x) + bend;
  return [x + first * Math.cos(angle), y + first * Math.sin(angle)];
}

/** The joints of a leg with Theo Jansen's lengths. */
export function jansenLeg(crankAngle: number): Record<'crank' | 'top' | 'back' | 'knee' | 'heel' | 'foot', Point> {
  const crank: Point = [AXLE[0] + 0.15 * Math.cos(crankAngle), AXLE[1] + 0.15 * Math.sin(crankAngle)];
  const top = apex(PIVOT, 0.415, crank, 0.5);
  const back = apex(PIVOT, 0.401, top, 0.558);
  const knee = apex(crank, 0.619, PIVOT, 0.393);
  const heel = apex(knee, 0.367, back, 0.394);
  return { crank, top, back, knee, heel, foot: apex(knee, 0.49, heel, 0.657) };
}

/** Legs at even phases of one crank, which turns once a second. The four bars of each are bodies, or massless rods. */
export function walkerDocument(legs: number, bars: 'bodies' | 'rods'): MachineDocument {
  const plate = (...corners: Point[]): Elements[string] => {
    const middle = (axis: 0 | 1): number => corners.reduce((sum, corner) => sum + corner[axis], 0) / corners.length;
    return { kind: 'body', mass: 0.1 * corners.length, inertia: 0.005, centre: [middle(0), middle(1)] };
  };
  const elements: Elements = {
    crank: plate(AXLE),
    axle: { kind: 'pin', a: 'crank', at: AXLE },
    motor: { kind: 'drive', on: 'axle', speed: '60 rpm' },
  };
  const addBar = (name: string, a: string, onA: Point, b: string, onB: Point): void => {
    if (bars === 'rods') {
      elements[name] = { kind: 'rod', a, b, ends: [onA, onB] };
      return;
    }
    elements[name] = plate(onA, onB);
    elements[`${name}_a`] = { kind: 'pin', a: name, b: a, at: onA };
    elements[`${name}_b`] = { kind: 'pin', a: name, b, at: onB };
  };
  for (let i = 0; i < legs; i++) {
    const { crank, top, back, knee, heel, foot } = jansenLeg((2 * Math.PI * i) / legs);
    elements[`hip${i}`] = plate(PIVOT, top, back);
    elements[`shin${i}`] = { ...plate(knee, heel, foot), points: { foot } } as Elements[string];
    elements[`pivot${i}`] = { kind: 'pin', a: `hip${i}`, at: PIVOT };
    addBar(`upper${i}`, `hip${i}`, top, 'crank', crank);
    addBar(`lower${i}`, `shin${i}`, knee, 'crank', crank);
    addBar(`inner${i}`, `shin${i}`, knee, 'ground', PIVOT);
    addBar(`outer${i}`, `shin${i}`, heel, `hip${i}`, back);
  }
  return { format: 1, elements };
}
