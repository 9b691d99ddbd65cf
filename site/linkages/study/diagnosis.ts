import { capitalised } from '../../shell/format';
import type { Notice } from '../../shell/notice';
import { inPageWords } from '../../shell/refusal';
import { counted, listed } from '../../workbench/units';
import { inMillimetres } from '../millimetres';
import { isLone } from '../model/building';
import { ofKind, settingsOf } from '../model/elements';
import { angleOf, jointsOf, jointsOn, type Poses, type Sketch, TWO_ENDED } from '../model/sketch';
import type { Design } from './design';
import { mobilityOf } from './mobility';

/** A sentence under the stage, and the place that it is about. */
export interface Remark extends Notice {
  /** The elements to mark. */
  where?: string[];
  /** The pose in which the linkage comes to a stop. */
  jam?: Poses;
}

const NAMES = /(?:the loop of|the joints?|where) (.*?) (?:cannot|bind)/;
const GAP = /(\d[\d.]*(?:e[+-]?\d+)?) m\b/;

/** The joints that one of the core's messages lists, or else the one in its path. */
function namedIn(message: string, { document }: Sketch): string[] {
  const words = ` ${(NAMES.exec(message)?.[1] ?? message.split(':')[0])?.replace(/[.,"]/g, ' ')} `;
  return ofKind(document, ...TWO_ENDED).flatMap(([name]) => (words.includes(` ${name} `) ? [name] : []));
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
  const where = namedIn(refusal, sketch);
  if (!/cannot close/.test(refusal)) return { text: `Not built. ${inPageWords(refusal, {})}`, tone: 'warning', where };
  const gap = Number(GAP.exec(refusal)?.[1]);
  const short = gap > 0 ? `: a gap of about ${inMillimetres(gap)} is left` : '';
  return {
    text: `Cannot reach. The loop through ${labelled(where, sketch)} does not close${short}.`,
    tone: 'warning',
    where,
  };
}

/** A run that has stopped, or will, in the pose `jam`. */
export function describeStop(failure: string, sketch: Sketch, jam: Poses): Remark {
  const where = namedIn(failure, sketch);
  if (!/past its reach/.test(failure))
    return { text: `The run stops. ${capitalised(failure)}`, tone: 'warning', where };
  const on = ofKind(sketch.document, 'drive')[0]?.[1].on;
  const { kind, a, b } = settingsOf(sketch.document, on);
  const turnIn = (poses: Poses) => angleOf(poses, String(a)) - angleOf(poses, String(b));
  const degrees = Math.round((Math.abs(turnIn(jam) - turnIn(sketch.poses)) * 180) / Math.PI);
  const when = kind === 'pin' ? `After ${degrees}° of the motor’s turn` : 'Part of the way';
  const text = `Cannot reach. ${when}, the bars at ${labelled(where, sketch)} can follow no further. Shorten the crank, or move a joint.`;
  return { text, tone: 'warning', where, jam };
}

/** Whether the linkage can move as its motors ask, and if not, why and where. An example with no motor `maySwing`. */
export function diagnosisOf({ sketch, refusal, forecast }: Design, maySwing = false): Remark {
  if (sketch.poses.size === 0 && !refusal) {
    return { text: 'The board is empty. Drag with the Bar tool to draw the first bar.', tone: 'aside' };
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
  const jam = forecast.frames.at(-1);
  if (forecast.failure && jam) return describeStop(forecast.failure, sketch, jam);

  if (motors === 0 && maySwing) {
    return {
      text: `It has ${counted(freedoms, 'way')} to move. Drag a joint, and it starts again in its new shape.`,
      tone: 'aside',
    };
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
  const text =
    motors > 0
      ? `Every bar follows ${theMotors}. Drag a joint, and see the path change.`
      : 'It has one way to move. Put a motor on a fixed joint, or pull on a bar.';
  return { text, tone: 'aside' };
}
