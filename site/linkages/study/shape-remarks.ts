// What to say of a design with shapes.
import type { Notice } from '../../shell/notice';
import { listed } from '../../workbench/units';
import { contactsIn } from '../model/contacts';
import { GROUND, settingsOf, solidsIn } from '../model/elements';
import { placeIn, placeText, undercutText } from '../model/faults';
import { figuresOf } from '../model/generated';
import type { Sketch } from '../model/sketch';

/** Contacts hold bodies that the count of freedoms takes for loose, so that count says nothing of such a design. */
export const goesByContact = ({ document, poses }: Sketch): boolean =>
  contactsIn(document).length > 0 || (poses.size > 0 && solidsIn(document).length === poses.size);

export function describeOverlap(refusal: string, { document }: Sketch) {
  const words = ` ${refusal
    .replace(/^\S*: /, '')
    .split('overlap')[0]
    ?.replace(/[,"]/g, ' ')} `;
  const where = solidsIn(document).filter((name) => words.includes(` ${name} `));
  const place = placeIn(refusal);
  const what = `The shapes ${listed(where)} overlap${place ? ` at ${placeText(place)}` : ''}.`;
  return { text: `${what} Move one, or switch the other off under Touches.`, tone: 'warning' as const, where, place };
}

export function describeShapes({ document, poses, ends }: Sketch): Notice & { where?: string[] } {
  const solids = solidsIn(document);
  for (const name of solids) {
    const ranges = undercutText(figuresOf(document, name)?.undercut ?? []);
    const text = `Undercut. From ${ranges} of its turn, ${name} cannot give the follower its lift. Give it a larger base radius, or the motion more angle.`;
    if (ranges) return { text, tone: 'warning', where: [name] };
  }
  const say = (text: string): Notice => ({ text, tone: 'aside' });
  const fixed = [...poses.keys()].filter((name) => settingsOf(document, name).fixed);
  if (fixed.length === poses.size) return say('Nothing here can move yet. Add a disc, a block or an outline.');
  if (fixed.length === 0 && !ends.some(({ body, kind }) => body === GROUND || kind === 'pivot')) {
    return say('Nothing holds it up. Add a floor, or fix a point of it to the ground.');
  }
  return say(
    contactsIn(document).length > 0
      ? 'Choose a shape to set what it touches, with how much friction and bounce. Bars touch nothing.'
      : 'Nothing touches here. Choose a shape, and under Touches what it is to meet.',
  );
}
