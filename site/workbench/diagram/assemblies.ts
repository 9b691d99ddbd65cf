import { type End, isPlanar, ownersOf, type Part } from './parts';

/** Bodies and arms stay in their own windows. */
const fitsInABox = (part: Part) => !isPlanar(part) && (part.kind !== 'assembly' || part.members.some(fitsInABox));

export const canOpen = (part: Part) => part.members.some(fitsInABox);

/** A box has one end for each axis outside it, with all the ports that act there. */
function addEnd(box: Part, end: End): void {
  const same = box.ends.find(({ shaft }) => shaft === end.shaft);
  if (same) same.ports.push(...end.ports);
  else box.ends.push({ ...end, role: end.shaft.name, ports: [...end.ports] });
}

/** The parts that are seen when only the assemblies named are open. A closed one takes over its elements' links. */
export function withBoxes(parts: Part[], open: ReadonlySet<string>): Part[] {
  if (!parts.some(({ kind }) => kind === 'assembly')) return parts;
  const isOpen = (part: Part) => open.has(part.name) && canOpen(part);
  const boxOf = (part: Part) => (isPlanar(part) ? undefined : ownersOf(part).find((owner) => !isOpen(owner)));
  const copies = new Map<Part, Part>();
  for (const part of parts) {
    if (!boxOf(part))
      copies.set(part, { ...part, ends: [], attached: [], inputs: [], open: isOpen(part), original: part });
  }
  const seen = (part: Part) => copies.get(boxOf(part) ?? part) as Part;

  for (const part of parts) {
    const copy = seen(part);
    const isHidden = !copies.has(part);
    for (const end of part.ends) {
      const shaft = seen(end.shaft);
      if (!isHidden) copy.ends.push({ ...end, shaft });
      else if (shaft !== copy) addEnd(copy, { ...end, shaft });
    }
    for (const { from, sensed } of part.inputs) {
      const source = seen(from);
      const same = copy.inputs.find((input) => input.from === source);
      if (same) same.sensed &&= sensed;
      else if (source !== copy) copy.inputs.push({ from: source, sensed });
    }
    if (isHidden) continue;
    copy.creator = part.creator && seen(part.creator);
    copy.owner = isPlanar(part) ? undefined : part.owner && seen(part.owner);
  }
  const shown = [...copies.values()];
  for (const part of shown) for (const { shaft } of part.ends) shaft.attached.push(part);
  return shown;
}
