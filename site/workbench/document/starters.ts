import { JOINT_KINDS } from '../../shell/linkage/linkage';
import { resembles } from '../../shell/resembles';
import { kindNamed, type Schema, STRAIGHT_AXIS } from '../schema';
import { definitionNames, definitionOf, portNames, useOf } from './definitions';
import { addTo, type Change } from './edits';
import { frameNames, freeName, kindsByName, namesStandingFor } from './names';
import type { Outline } from './outline';
import { type Rename, renamedDocument } from './renames';
import { elementsOf, itemsOf, kindNameOf, type Members, membersOf, textOf, valueAt } from './values';

const schemasOf = (element: unknown, isStraight = false): [string, Schema][] =>
  Object.entries(kindNamed(kindNameOf(element), isStraight)?.properties ?? {});

/** The ports that the element has joined to something. */
const portsOf = (element: Members, isStraight = false): [string, Schema][] =>
  schemasOf(element, isStraight).filter(([role, schema]) => schema['x-tie'] === 'port' && element[role] !== undefined);

const starterOf = (kind: string, isStraight = false): Record<string, Members> =>
  kindNamed(kind, isStraight)?.['x-starter'] ?? {};

/** The last of some axes, by preference one that is not hidden in an assembly. */
const lastOuter = (names: string[]) => names.findLast((name) => !name.includes('.')) ?? names.at(-1);

/** Fits a kind's starter into a document. Where the document has what the starter needs, that is used and not added. */
class Fitter {
  /** What each element of the starter is called in the document. */
  private readonly names = new Map<string, string>();
  private readonly elements: Members[];
  /** The axes that something joins to another. */
  private readonly coupled: Set<unknown>;

  constructor(
    private readonly starter: Record<string, Members>,
    private readonly document: unknown,
    private readonly chosen: string | undefined,
    private readonly isStraight: boolean,
  ) {
    this.elements = Object.values(elementsOf(document)).map(membersOf);
    const couplings = this.elements.filter((element) => portsOf(element).length > 1);
    this.coupled = new Set(couplings.flatMap((element) => portsOf(element).map(([role]) => element[role])));
  }

  fit(kind: string): [string, Members][] {
    const { [kind]: own = { kind }, ...others } = this.starter;
    const frame: Members = {};
    for (const [role, schema] of schemasOf(own, this.isStraight)) {
      const needed = textOf(own[role]).split('.')[0] ?? '';
      const found = schema['x-names'] && this.standIn(own, role, schema, others[needed]);
      if (!found) continue;
      if (schema['x-names'] === 'frame') frame[role] = found;
      this.names.set(needed, found);
    }
    for (const needed of Object.values(membersOf(own.ports)).map(textOf)) {
      const shafts = namesStandingFor(this.document, 'shaft');
      const found = shafts.find((name) => name === this.chosen) ?? lastOuter(shafts);
      if (found) this.names.set(needed, found);
    }
    const stems = [...Object.keys(others).filter((name) => !this.names.has(name)), kind];
    for (const stem of stems)
      this.names.set(
        stem,
        freeName(stem.replace(/_\d+$/, ''), [...kindsByName(this.document).keys(), ...this.names.values()]),
      );
    const needed = Object.fromEntries(stems.map((stem) => [stem, others[stem] ?? own]));
    const { elements } = renamedDocument({ elements: needed }, ...([...this.names] as Rename[]));
    // The names that it creates must be new.
    const prefix = kindNamed(kind)?.['x-creates'] && this.elements.length > 0 && `car${this.elements.length}_`;
    const changes = { ...frame, ...(prefix && { prefix }) };
    return Object.entries(elements).map(([name, element]) => [
      name,
      name === this.names.get(kind) ? { ...element, ...changes } : element,
    ]);
  }

  /** What the document has that can take the place of `needed`, which the setting `role` names in the starter. */
  private standIn(own: Members, role: string, schema: Schema, needed: Members | undefined): string | undefined {
    const noun = schema['x-names'] ?? '';
    if (noun === 'frame') return frameNames(this.document).findLast((frame) => !frame.endsWith('.rotor'));
    if (!needed) return undefined;
    const unused = namesStandingFor(this.document, noun).filter((name) => !this.isUsed(name));
    const settingsOf = (name: string) => membersOf(valueAt(this.document, ['elements', name]));
    // A contact's `walls` needs a body that has walls.
    if (role in needed) return unused.findLast((name) => itemsOf(settingsOf(name)[role]).length > 0);
    // One with settings of its own is made for this starter.
    if (!resembles(needed, starterOf(kindNameOf(needed))[kindNameOf(needed)])) return undefined;
    if (schema['x-tie'] !== 'port') {
      const movable = unused.filter((name) => !settingsOf(name).fixed);
      // One more joint could lock a linkage, so a joint takes a body that is held only if that is the open one.
      const offered = JOINT_KINDS.includes(kindNameOf(own)) ? movable.filter((name) => this.isLoose(name)) : movable;
      return movable.find((name) => name === this.chosen) ?? offered.at(-1);
    }

    const axes = namesStandingFor(this.document, noun);
    const ports = portsOf(own, this.isStraight).map(([name]) => name);
    // Between a shaft and a mass, the one that is open is meant.
    const isMixed = portsOf(own, this.isStraight).some(([, port]) => port['x-names'] !== noun);
    if (isMixed && role !== ports[0] && !schema['x-sets-speed'] && this.chosen && axes.includes(this.chosen))
      return this.chosen;
    // A second given speed might contradict the first.
    if (role !== ports[0] || (schema['x-sets-speed'] && this.hasSpeeds())) return this.looseAxis(axes);
    return ports.length > 1 ? this.endOfTrain(axes) : (axes.find((name) => name === this.chosen) ?? lastOuter(unused));
  }

  private isUsed(name: string): boolean {
    return [...this.names.values()].includes(name);
  }

  /** A body that nothing holds or turns, and that has no speed for a joint to contradict. */
  private isLoose(body: string): boolean {
    const { pivot, speed, velocity } = membersOf(valueAt(this.document, ['elements', body]));
    const holds = (one: Members) =>
      one.a === body || one.b === body || portsOf(one).some(([role]) => one[role] === body);
    return !pivot && !speed && !velocity && !this.elements.some(holds);
  }

  private hasSpeeds(): boolean {
    return this.elements.some((one) => one.speed !== undefined || kindNamed(kindNameOf(one))?.['x-creates']);
  }

  /** The chosen axis, else the last of the train, else the first. */
  private endOfTrain(axes: string[]): string | undefined {
    const last = axes.findLast((name) => this.coupled.has(name));
    return axes.find((name) => name === this.chosen && (last || name === axes[0])) ?? last ?? axes[0];
  }

  /** An axis whose speed nothing settles yet, so that no coupling can contradict it. */
  private looseAxis(axes: string[]): string | undefined {
    const isHeld = (name: string) =>
      this.elements.some((one) => portsOf(one).some(([role, port]) => port['x-sets-speed'] && one[role] === name));
    return axes.find((name) => {
      const { kind, speed } = membersOf(valueAt(this.document, ['elements', name]));
      return (
        (kind === 'shaft' || kind === 'mass') &&
        speed === undefined &&
        !this.coupled.has(name) &&
        !this.isUsed(name) &&
        !isHeld(name)
      );
    });
  }
}

/** A kind with two forms gets the straight one if a mass is open, or if there are masses and nothing else to act on. */
function goesStraight(kind: string, document: unknown, chosen = ''): boolean {
  const masses = namesStandingFor(document, STRAIGHT_AXIS);
  const [[, first] = []] = schemasOf({ kind }).filter(([, schema]) => schema['x-names']);
  const isOnlyChoice = masses.length > 0 && namesStandingFor(document, first?.['x-names'] ?? '').length === 0;
  return kindNamed(kind)?.['x-straight'] !== undefined && (masses.includes(chosen) || isOnlyChoice);
}

/** The name for a starter's definition. One that the document has is used again, unless its ports are others. */
function definitionNameFor(document: unknown, stem: string, definition: unknown): string {
  const differs = (name: string) => !resembles(portNames(definitionOf(document, name)), portNames(definition));
  return freeName(stem, definitionNames(document).filter(differs));
}

/**
 * Adds a new element with values that run, and whatever else it needs. It attaches to `chosen` if it can, and is the
 * last of the `names`.
 */
export function addStarter(outline: Outline, kind: string, chosen?: string): { changes: Change[]; names: string[] } {
  const { value: document } = outline;
  const isStraight = goesStraight(kind, document, chosen);
  const added = new Fitter(starterOf(kind, isStraight), document, chosen, isStraight).fit(kind);
  const needs = Object.entries(kindNamed(kind)?.['x-starter-document']?.assemblies ?? {}).flatMap(
    ([stem, definition]) => {
      const use = definitionNameFor(document, stem, definition);
      for (const entry of added) if (useOf(entry[1]) === stem) entry[1] = { ...entry[1], use };
      return definitionNames(document).includes(use) ? [] : addTo(outline, 'assemblies', [[use, definition]]);
    },
  );
  return { changes: [...addTo(outline, 'elements', added), ...needs], names: added.map(([name]) => name) };
}
