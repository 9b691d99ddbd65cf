import { useEffect, useReducer } from 'preact/hooks';
import type { ElementState } from 'wheelwork';
import { prefixed } from '../format';
import { portsOf } from '../ports';
import { type Entry, figuresOf, MATERIALS, readingsOf, sizeText, termOf } from './figures';
import { type ChosenPart, ofPart } from './machine-exhibit';
import { throughputs } from './power-path';
import type { Running } from './running';
import type { Viewer } from './viewer';

// Figures that change faster than this cannot be read.
const REFRESH_MS = 160;
const STRAIGHT_KINDS = ['mass', 'slider'];

function Entries({ entries }: { entries: Entry[] }) {
  return (
    <dl>
      {entries.map(([term, value]) => (
        <div key={term}>
          <dt>{term}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** That of `first.out` lies within that of the assembly `first`. */
const stateOf = (elements: Record<string, unknown>, name: string) =>
  name.split('.').reduce((within, step) => (within[step] ?? {}) as Record<string, unknown>, elements) as ElementState;

function liveEntries(running: Running, { node, solid }: ChosenPart): Entry[] {
  const { report } = running;
  const elements = running.elements();
  // A mesh has no speed, and its wheel has that of the shaft which carries it.
  const readings = [node.name, solid.element ?? ''].flatMap((name) => {
    const { kind = '', straight } = report.elements[name] ?? {};
    return kind ? readingsOf(stateOf(elements, name), straight === true || STRAIGHT_KINDS.includes(kind)) : [];
  });
  const power = ofPart(throughputs(portsOf(report), running.powers()), { node, solid });
  return [...new Map(power === undefined ? readings : [...readings, ['Power', prefixed(power, 'W')]])];
}

function Readings({ viewer, part }: { viewer: Viewer; part: ChosenPart }) {
  const [, refresh] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    const timer = setInterval(() => refresh(0), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  const { running } = viewer;
  return (
    // They change too often to be read aloud.
    <div class="readings-now" aria-live="off">
      {running && !running.isShape && <Entries entries={liveEntries(running, part)} />}
    </div>
  );
}

/** The part that the reader has chosen: its element, its figures, and how it fares. */
export function PartCard({ viewer }: { viewer: Viewer }) {
  const { running, report, exhibit } = viewer;
  const { part } = exhibit;
  if (!part || !running) return <div class="part-card" role="status" />;
  const { element, name, material } = part.solid;
  const kind = running.report.elements[element ?? '']?.kind;
  const about = [kind, element !== undefined && name !== element && name !== kind && name, MATERIALS[material]];
  const chosen = (report?.chosen ?? []).filter((choice) => choice.element === element);
  const sizes = chosen.map(({ setting, value }) => `${termOf(setting).toLowerCase()} ${sizeText(setting, value)}`);
  return (
    <div class="part-card" role="status">
      <div>
        <strong>{element ?? termOf(name)}</strong>
        <p>{about.filter(Boolean).join(' · ').replaceAll('_', ' ')}</p>
        <Entries entries={figuresOf(part.solid)} />
        {element !== undefined && <Readings viewer={viewer} part={part} />}
        {sizes.length > 0 && <p class="chosen-sizes">Chosen for you: {sizes.join('; ')}.</p>}
      </div>
    </div>
  );
}
