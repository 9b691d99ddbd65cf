import type { Command, MachineDocument } from 'wheelwork';
import { figure, quantity } from '../shell/format';
import type { Notice } from '../shell/notice';

/** Between the two driven tyres, in metres. */
const TRACK = 1.5;
/** N·m: about what a tyre passes on a dry road. */
const GRIP = 900;

/** The courses that the car can be steered on, from left to right. A radius is in metres, and positive to the left. */
export const COURSES = [
  { name: 'hard_left', radius: 5 },
  { name: 'left', radius: 12 },
  { name: 'straight', radius: Infinity },
  { name: 'right', radius: -12 },
  { name: 'hard_right', radius: -5 },
] as const;

export type Course = (typeof COURSES)[number];

export const STRAIGHT: Course = COURSES[2];

export const gripOf = ({ name }: Course): string => `grip_${name}`;

/**
 * The road, for each course: it ties the wheels' speeds in the ratio of their circles' radii, as far as the tyres grip.
 * That is a mesh and a clutch, so it puts no work in, and the differential must take up the difference.
 */
export function roadElements(): MachineDocument['elements'] {
  const elementsOf = (course: Course) => {
    const path = `path_${course.name}`;
    const half = TRACK / 2 / course.radius;
    return [
      [path, { kind: 'shaft', inertia: 0 }],
      [`${path}_ratio`, { kind: 'mesh', a: path, b: 'Halfshaft_R', ratio: (1 - half) / (1 + half) }],
      [gripOf(course), { kind: 'clutch', a: path, b: 'Halfshaft_L', capacity: GRIP, engagement: 0 }],
    ];
  };
  return Object.fromEntries(COURSES.flatMap(elementsOf));
}

/** The document for drawing a car that has this road, whose meshes and clutches stand for no parts. Any other as it is. */
export function withoutRoad(document: MachineDocument): MachineDocument {
  const road = roadElements();
  if (!Object.keys(road).every((name) => name in document.elements)) return document;
  const elements = Object.entries(document.elements).filter(([name]) => !(name in road));
  // The script may steer.
  return { ...document, elements: Object.fromEntries(elements), script: [] };
}

export const steering = (from: Course, to: Course): Command[] => [
  { element: gripOf(from), command: { engagement: 0 } },
  { element: gripOf(to), command: { engagement: 1 } },
];

export function courseText({ radius }: Course): string {
  return radius === Infinity ? 'Straight' : `${radius > 0 ? 'Left' : 'Right'}, ${quantity(Math.abs(radius), 'm')}`;
}

export function describeCourse({ radius }: Course): Notice {
  if (radius === Infinity) {
    return { text: 'Straight on: the wheels turn alike, and the differential turns as one piece.', tone: 'news' };
  }
  const further = figure((100 * TRACK) / (Math.abs(radius) - TRACK / 2));
  const circle = `On a radius of ${quantity(Math.abs(radius), 'm')} the ${radius > 0 ? 'right' : 'left'} wheel goes ${further} % further`;
  return {
    text: `${circle}. The differential’s pinions turn to allow it, and both wheels get the same torque.`,
    tone: 'news',
  };
}
