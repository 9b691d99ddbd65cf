// A contact lists bodies that all touch each other, and a pair may be in only one. The board edits them pair by pair.
import { Machine, type MachineDocument, type Settings } from 'wheelwork';
import { itemsOf, withValue } from '../../workbench/document/values';
import { ofKind, settingsOf, unusedName, withSettings } from './elements';

export interface Contact {
  name: string;
  between: string[];
  law: Settings;
}

const FIRST_LAW = { friction: 0.5, restitution: 0.3 };

export const contactsIn = (document: MachineDocument): Contact[] =>
  ofKind(document, 'contact').flatMap(([name, { between, friction, restitution }]) =>
    between ? [{ name, between: itemsOf(between).map(String), law: { friction, restitution } }] : [],
  );

export const contactsOf = (document: MachineDocument, ...bodies: string[]): Contact[] =>
  contactsIn(document).filter(({ between }) => bodies.every((body) => between.includes(body)));

export const areFixed = (document: MachineDocument, ...bodies: string[]): boolean =>
  bodies.every((body) => document.elements[body]?.fixed === true);

/** A contact that is left with nothing to do goes. */
function withMembers(document: MachineDocument, name: string, between: string[]): MachineDocument {
  if (between.length > 1) return withSettings(document, name, { between });
  return withValue(document, ['elements', name], undefined) as MachineDocument;
}

export const withContact = (document: MachineDocument, between: string[], law: Settings = FIRST_LAW) =>
  withSettings(document, unusedName(document, 'contact'), { kind: 'contact', between, ...law });

/** The body joins any contact all of whose members it then touches alike, so that a pile stays one contact. */
export function touching(whole: MachineDocument, body: string, partners: string[]): MachineDocument {
  let document = whole;
  const left = new Set(partners.filter((other) => !areFixed(whole, body, other)));
  for (const { name, between, law } of contactsIn(whole).sort((a, b) => b.between.length - a.between.length)) {
    if (between.includes(body) || !between.some((other) => left.has(other))) continue;
    const rest = between.filter((other) => !left.has(other) && !areFixed(whole, body, other));
    const pairs = rest.flatMap((other) => contactsOf(document, body, other));
    const isAlike = (pair: Contact) => pair.between.length === 2 && JSON.stringify(pair.law) === JSON.stringify(law);
    if (pairs.length < rest.length || !pairs.every(isAlike)) continue;
    for (const pair of pairs) document = withMembers(document, pair.name, []);
    document = withMembers(document, name, [...between, body]);
    for (const other of between) left.delete(other);
  }
  // Fixed shapes never meet each other, so they can share a contact.
  const fixed = [...left].filter((other) => areFixed(whole, other));
  const groups = [fixed, ...[...left].filter((other) => !fixed.includes(other)).map((other) => [other])];
  return groups.reduce((now, group) => (group.length > 0 ? withContact(now, [...group, body]) : now), document);
}

/** Every other pair touches as it did. */
export function parted(whole: MachineDocument, body: string, from: string): MachineDocument {
  const [contact] = contactsOf(whole, body, from);
  if (!contact) return whole;
  const others = contact.between.filter((other) => other !== body);
  return others
    .filter((other) => other !== from && !areFixed(whole, body, other))
    .reduce(
      (document, other) => withContact(document, [other, body], contact.law),
      withMembers(whole, contact.name, others),
    );
}

/** Gives one pair a friction or a restitution of its own. */
export function withPairLaw(document: MachineDocument, body: string, other: string, law: Settings): MachineDocument {
  const [contact] = contactsOf(document, body, other);
  if (contact?.between.length === 2) return withSettings(document, contact.name, law);
  return withContact(parted(document, body, other), [other, body], { ...contact?.law, ...law });
}

export const touchingNothing = (whole: MachineDocument, body: string): MachineDocument =>
  contactsOf(whole, body).reduce(
    (document, { name, between }) =>
      withMembers(
        document,
        name,
        between.filter((other) => other !== body),
      ),
    whole,
  );

/** Whether the core refuses these two shapes a contact, as they stand. */
export function overlap(document: MachineDocument, a: string, b: string): boolean {
  const bare = (name: string) => {
    const { outline, position, angle } = settingsOf(document, name);
    return { kind: 'body', outline, position, angle, mass: 1, inertia: 1 };
  };
  const elements = { a: bare(a), b: bare(b), both: { kind: 'contact', between: ['a', 'b'] } };
  try {
    new Machine({ format: 1, parameters: document.parameters, elements }).dispose();
    return false;
  } catch {
    return true;
  }
}
