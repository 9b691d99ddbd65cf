// The shapes that the core generates from a few numbers, and keeping their partners in place as those change.
import type { MachineDocument, Settings } from 'wheelwork';
import { factsOf } from '../../shell/linkage/plate';
import { minus, plus, turned, type Vector } from '../../shell/plane';
import { isObject, membersOf, valueAt, withValue } from '../../workbench/document/values';
import { contactsOf, overlap } from './contacts';
import { constantOf, rounded, settingsOf, solidsIn, withSettings, written } from './elements';
import type { Figure } from './outlines';
import { bothEnds, posed, withEnd } from './places';
import { type Pose, type Sketch, sketchOf, toBody, toWorld } from './sketch';
import { setOutline } from './solids';

const FORMS = ['cam', 'geneva_driver', 'geneva_wheel', 'ratchet', 'pawl'] as const;
export type Form = (typeof FORMS)[number];

/** The part that takes the same numbers as each leading one. */
const PARTNERS: Partial<Record<Form, Form>> = { geneva_driver: 'geneva_wheel', ratchet: 'pawl' };
// A pawl that does not start in a tooth's root is lifted by steps of this, until it is clear.
const PAWL_LIFT = Math.PI / 180;
const MOST_LIFTS = 60;

/** As the core reports them, in SI. */
export interface Figures {
  partner: Pose;
  pressure_angle?: number;
  least_radius?: number;
  undercut?: Vector[];
  face?: Vector;
  [figure: string]: unknown;
}

export const formOf = (document: MachineDocument, body: string): Form | undefined =>
  FORMS.find((form) => isObject(valueAt(document, ['elements', body, 'outline', form])));

export const numbersOf = (document: MachineDocument, body: string): Settings =>
  membersOf(valueAt(document, ['elements', body, 'outline', formOf(document, body) ?? '']));

export const figuresOf = (document: MachineDocument, body: string): Figures | undefined =>
  (factsOf(document, body).generated as Figures[] | undefined)?.[0];

const touchedBy = (document: MachineDocument, body: string): string[] =>
  solidsIn(document).filter((other) => other !== body && contactsOf(document, body, other).length > 0);

/** The driver of a Geneva wheel, or the ratchet of a pawl. Any other shape leads itself. */
export function leaderOf(document: MachineDocument, body: string): string {
  const form = formOf(document, body);
  return touchedBy(document, body).find((other) => form && PARTNERS[formOf(document, other) ?? 'cam'] === form) ?? body;
}

function partnersOf({ document, ends }: Sketch, leader: string): string[] {
  const form = formOf(document, leader) as Form;
  const slides = (body: string) => ends.some((end) => end.kind === 'slider' && end.slot === 'a' && end.body === body);
  return touchedBy(document, leader).filter((other) =>
    form === 'cam' ? slides(other) : form in PARTNERS && formOf(document, other) === PARTNERS[form],
  );
}

/** The end of a follower that suits a cam: a roller about its origin, or a face that is wide enough. */
export function followerHead(document: MachineDocument, cam: string): Figure {
  const length = (setting: string) => constantOf(document, numbersOf(document, cam)[setting], 'm');
  const [roller, base = 0] = [length('roller_radius'), length('base_radius')];
  if (roller !== undefined) return { circle: rounded(roller) };
  const reach = Math.max(...(figuresOf(document, cam)?.face ?? [0]).map(Math.abs));
  const [half, height] = [reach + 0.2 * base, 0.2 * base].map((size) => Number(size.toPrecision(3))) as Vector;
  return [
    [-half, 0],
    [half, 0],
    [half, height],
    [-half, height],
    [-half, 0],
  ];
}

/** Moves one body alone. The other end of each of its joints and springs goes with it. */
function seated(sketch: Sketch, body: string, pose: Pose): Sketch {
  const after = posed(sketch, new Map([[body, pose]]));
  let { document } = after;
  for (const { element, kind, slot } of after.ends.filter((end) => end.body === body && after !== sketch)) {
    if (kind !== 'pin' && kind !== 'slider' && kind !== 'coil') continue;
    const other = bothEnds(after, element)[slot === 'a' ? 1 : 0];
    const at = toWorld(after.poses, { body, at: toBody(sketch.poses, body, toWorld(sketch.poses, other)) });
    document = withEnd(after, document, other, written(toBody(after.poses, other.body, at)));
  }
  return sketchOf(document);
}

const headingOf = ([x, y]: Vector): number => Math.atan2(y, x);

/** Gives a shape and its partners new numbers, and sets them together again on the same side of it as before. */
export function setNumbers(before: Sketch, body: string, numbers: Settings): MachineDocument {
  const leader = leaderOf(before.document, body);
  const partners = partnersOf(before, leader);
  const isCam = formOf(before.document, leader) === 'cam';
  let sketch = before;
  for (const name of isCam ? [leader] : [leader, ...partners]) {
    const { outline } = settingsOf(sketch.document, name);
    sketch = sketchOf(setOutline(sketch, name, withValue(outline, [formOf(sketch.document, name) as Form], numbers)));
  }
  const [was, now] = [before, sketch].map(({ document }) => figuresOf(document, leader)?.partner);
  const { position } = before.poses.get(leader) as Pose;
  for (const [index, name] of partners.entries()) {
    if (!was || !now) break;
    const own = before.poses.get(name) as Pose;
    const angle = isCam ? own.angle - was.angle : headingOf(minus(own.position, position)) - headingOf(was.position);
    if (index === 0) sketch = seated(sketch, leader, { position, angle });
    const head = ['elements', name, 'outline', 'shapes', 0];
    if (
      isCam &&
      JSON.stringify(valueAt(sketch.document, head)) === JSON.stringify(followerHead(before.document, leader))
    ) {
      sketch = sketchOf(withValue(sketch.document, head, followerHead(sketch.document, leader)) as MachineDocument);
    }
    const pose = { position: plus(position, turned(now.position, angle)), angle: angle + now.angle };
    const isPawl = formOf(sketch.document, name) === 'pawl';
    for (let lifts = 0; isPawl && lifts < MOST_LIFTS; lifts++) {
      if (!overlap(withSettings(sketch.document, name, pose), leader, name)) break;
      pose.angle -= PAWL_LIFT;
    }
    sketch = seated(sketch, name, pose);
  }
  return sketch.document;
}
