import { JOINT_KINDS } from '../../shell/linkage/linkage';
import type { Notice } from '../../shell/notice';
import { cross, minus, unit, type Vector } from '../../shell/plane';
import { inPageWords } from '../../shell/refusal';
import { counted, listed } from '../../workbench/units';
import { inMillimetres } from '../millimetres';
import { isLone } from '../model/building';
import { GROUND, ofKind, settingsOf } from '../model/elements';
import { angleOf, elementsAt, type Joint, jointsOf, jointsOn, type Poses, type Sketch, toWorld } from '../model/sketch';
import type { Design } from './design';
import { mobilityOf } from './mobility';
import { describeOverlap, describeShapes, goesByContact } from './shape-remarks';

/** A sentence under the stage, and the place that it is about. */
export interface Remark extends Notice {
  /** The elements to mark. */
  where?: string[];
  /** The joint to mark, in place of those at which these elements end. */
  joint?: string;
  /** The pose in which the linkage comes to a stop. */
  jam?: Poses;
  /** A place of the world to mark. */
  place?: Vector;
}

const IN_LINE = 0.01;
const NAMES = /(?:the loop of|the joints?|where) (.*?) (?:cannot|bind|would need)/;
const GAP = /(\d[\d.]*(?:e[+-]?\d+)?) m\b/;

/** The joints that one of the core's messages lists, or else the one in its path. */
function namedIn(message: string, { document }: Sketch): string[] {
  const words = ` ${(NAMES.exec(message)?.[1] ?? message.split(':')[0])?.replace(/[.,"]/g, ' ')} `;
  return ofKind(document, ...JOINT_KINDS).flatMap(([name]) => (words.includes(` ${name} `) ? [name] : []));
}

/** A pin goes by its joint's name, as on the board. */
function labelled(names: string[], sketch: Sketch): string {
  const labels = names.map((name) => {
    if (isLone(sketch, name)) return jointsOn(sketch, name)[0]?.name ?? name;
    return sketch.document.elements[name]?.kind === 'pin' ? (jointsOf(sketch, name)[0]?.name ?? name) : name;
  });
  return listed([...new Set(labels)].sort());
}

/** The core's refusal of a document. */
export function describeRefusal(refusal: string, sketch: Sketch): Remark {
  if (refusal.includes(' overlap at the start')) return describeOverlap(refusal, sketch);
  const where = namedIn(refusal, sketch);
  const fields = Object.fromEntries(
    Object.keys(sketch.document.elements).map((label) => [`elements.${label}`, { label }]),
  );
  const cause = refusal.startsWith('elements.') ? inPageWords(refusal, fields) : refusal;
  if (!/cannot close/.test(refusal)) return { text: `Not built. ${cause}`, tone: 'warning', where };
  const gap = Number(GAP.exec(refusal)?.[1]);
  const short = gap > 0 ? `: a gap of about ${inMillimetres(gap)} is left` : '';
  return {
    text: `Cannot reach. The loop through ${labelled(where, sketch)} does not close${short}.`,
    tone: 'warning',
    where,
  };
}

/** The joint at which two bars of a loop lie in line, if there is one. That is where a linkage comes to its limit. */
function straightenedIn(loop: Joint[], poses: Poses): Joint | undefined {
  const barsOf = (joint: Joint) => [...joint.bodies, ...elementsAt(joint, 'rod')];
  const bends = loop.flatMap((joint) => {
    const arms = barsOf(joint).flatMap((bar) =>
      loop
        .filter((other) => other !== joint && barsOf(other).includes(bar))
        .map((other) => ({ bar, way: unit(minus(toWorld(poses, other.ends[0]), toWorld(poses, joint.ends[0]))) })),
    );
    return arms.flatMap((p) =>
      arms.flatMap((q) => (p.bar < q.bar ? [{ joint, sine: Math.abs(cross(p.way, q.way)) }] : [])),
    );
  });
  return bends.filter(({ sine }) => sine < IN_LINE).sort((a, b) => a.sine - b.sine)[0]?.joint;
}

/** A run that has stopped, or will, in the pose `jam`. */
export function describeStop(failure: string, sketch: Sketch, jam: Poses): Remark {
  const where = namedIn(failure, sketch);
  if (!/past its reach/.test(failure))
    return { text: failure.replace('The run stopped', 'The run stops'), tone: 'warning', where };
  const on = ofKind(sketch.document, 'drive')[0]?.[1].on;
  const { kind, a, b } = settingsOf(sketch.document, on);
  const turnIn = (poses: Poses) => angleOf(poses, String(a)) - angleOf(poses, String(b));
  const degrees = Math.round((Math.abs(turnIn(jam) - turnIn(sketch.poses)) * 180) / Math.PI);
  const when = kind === 'pin' ? `After ${degrees}° of the motor’s turn` : 'Part of the way';
  const knee = straightenedIn([...new Set(where.flatMap((name) => jointsOf(sketch, name)))], jam);
  const limit = knee
    ? `two bars come into line at ${knee.name}`
    : `the loop through ${labelled(where, sketch)} is at its limit`;
  const text = `Cannot reach. ${when}, ${limit}. Shorten the crank, or move a joint.`;
  return {
    text,
    tone: 'warning',
    where: knee ? [...knee.bodies, ...elementsAt(knee, 'rod')] : where,
    joint: knee?.name,
    jam,
  };
}

/** Whether the linkage can move as its motors ask, and if not, why and where. An example with no motor `maySwing`. */
export function diagnosisOf({ sketch, refusal, forecast }: Design, maySwing = false): Remark {
  if (sketch.poses.size === 0 && !refusal) {
    return { text: 'The board is empty. Drag with the Bar tool to draw the first bar, or add a shape.', tone: 'aside' };
  }
  const jam = forecast.frames.at(-1);
  if (goesByContact(sketch)) {
    if (refusal) return describeRefusal(refusal, sketch);
    return forecast.failure && jam ? describeStop(forecast.failure, sketch, jam) : describeShapes(sketch);
  }
  const mobility = mobilityOf(sketch);
  if (!mobility) return describeRefusal(refusal ?? 'Its freedoms cannot be counted.', sketch);
  const { freedoms, motors, spare } = mobility;
  const theMotors = motors > 1 ? 'the motors' : 'the motor';

  if (freedoms === 0 || freedoms - Math.max(spare, 0) < motors) {
    const where = mobility.locked();
    if (where.length === 0 && motors > 0) {
      const text = `Locked. The linkage has too few ways to move for ${theMotors}. Take away a motor or a bar.`;
      return { text, tone: 'warning', where: ofKind(sketch.document, 'drive').map(([name]) => name) };
    }
    const stuck = `${labelled(where, sketch) || 'The linkage'} cannot move${motors > 0 ? `, so ${theMotors} cannot turn` : ''}`;
    return { text: `Locked: ${stuck}. Take away a bar, or free a joint from the ground.`, tone: 'warning', where };
  }
  if (refusal) return describeRefusal(refusal, sketch);
  if (forecast.failure && jam) return describeStop(forecast.failure, sketch, jam);

  if (motors === 0 && maySwing) {
    return {
      text: `It has ${counted(freedoms, 'way')} to move. Drag a joint, and it starts again in its new shape.`,
      tone: 'aside',
    };
  }
  const isHeld = sketch.ends.some(
    ({ body, kind }) => body === GROUND || kind === 'pivot' || settingsOf(sketch.document, body).fixed,
  );
  if (motors === 0 && !isHeld) {
    return { text: 'Loose: nothing holds it to the ground. Draw on, and then fix a joint.', tone: 'aside' };
  }
  if (motors > 0 ? spare > 0 : freedoms > 1) {
    const where = mobility.loose();
    const parts = labelled(where, sketch) || 'a part of it';
    const text =
      motors > 0
        ? `Loose: ${parts} can move without ${theMotors}. Add a bar, or fix a joint to the ground.`
        : `Loose: it has ${freedoms} ways to move, so one motor could not guide ${parts}. Add a bar, or fix a joint to the ground.`;
    return { text, tone: motors > 0 ? 'warning' : 'aside', where };
  }
  const hasPath = sketch.ends.some(({ kind }) => kind === 'point');
  const text =
    motors > 0
      ? `Every bar follows ${theMotors}. ${hasPath ? 'Drag a joint, and see the path change.' : 'To see a path, trace a joint or give a bar a third corner with Plate.'}`
      : 'It has one way to move. Put a motor on a fixed joint, or pull on a bar.';
  return { text, tone: 'aside' };
}
