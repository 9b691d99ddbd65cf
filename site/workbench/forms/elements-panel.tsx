import { useEffect, useRef, useState } from 'preact/hooks';
import type { Bench } from '../bench';
import { definitionNames, expanded, useOf, wholeOf } from '../document/definitions';
import { elementNamed } from '../document/names';
import { addStarter } from '../document/starters';
import { elementsOf, kindNameOf, membersOf } from '../document/values';
import { usePaging } from '../parts/use-paging';
import { DOCUMENT, kindNamed } from '../schema';
import { listed } from '../units';
import { DocumentForm } from './document-form';
import { ElementForm } from './element-form';
import { Fields } from './field';
import { useEditedForm } from './form';
import { Maps } from './maps';
import { NamedItem } from './named-item';
import { Palette } from './palette';
import { Parameters } from './parameters';
import { Ports } from './ports';
import { remove } from './removal';

const FILTER_FROM = 15;
const LISTED_APART = ['format', '$schema', 'elements', 'script', 'parameters', 'maps', 'assemblies'];

/** Its kind, and what it is attached to. */
function summaryOf(element: unknown): string {
  const kind = kindNameOf(element);
  const ends = Object.entries(membersOf(element)).filter(([key]) => kindNamed(kind)?.properties?.[key]?.['x-names']);
  const details = useOf(element) ?? ends.map(([, end]) => end).join(', ');
  return details ? `${kind} · ${details}` : kind;
}

const assemblyAround = (name: string): string => name.slice(0, Math.max(name.lastIndexOf('.'), 0));

/** Says whose definition is being edited, and leads back out of it. */
function DefinitionHead({ assembly, leave }: { assembly: string; leave(): void }) {
  const whole = wholeOf(useEditedForm().document);
  const use = useOf(elementNamed(whole, assembly));
  const users = expanded(whole).flatMap(([name, element]) => (useOf(element) === use ? name : []));
  return (
    <div class="definition-head">
      <button type="button" class="plain" onClick={leave}>
        Back to {assembly}
      </button>
      <p>
        This is the definition <strong>{use}</strong>. A change here is made in {listed(users)}.
      </p>
    </div>
  );
}

interface Props {
  bench: Bench;
  /** The assembly whose definition is listed, or empty for the machine's own elements. */
  assembly: string;
  /** Selects an element by its full name. With `isEntered`, its definition is listed. */
  goTo(name: string | undefined, isEntered?: boolean): void;
}

function ElementList({ bench, assembly, goTo }: Props) {
  const form = useEditedForm();
  const { document } = form;
  const prefix = assembly && `${assembly}.`;
  const selected = bench.selected?.startsWith(prefix) ? bench.selected.slice(prefix.length).split('.')[0] : undefined;
  const select = (name?: string) => (name === undefined ? goTo(assembly || undefined, true) : goTo(prefix + name));
  const [filter, setFilter] = useState('');
  const [done, setDone] = useState<{ text: string; after: string }>();
  const tell = (text: string) => setDone({ text, after: bench.editor.text });
  const elements = elementsOf(document);
  const names = Object.keys(elements);
  const { shown, more } = usePaging(names.filter((name) => name.toLowerCase().includes(filter.toLowerCase())));
  const isHidden = selected !== undefined && Object.hasOwn(elements, selected) && !shown.includes(selected);
  const open = useRef<HTMLLIElement>(null);
  // Only the panel scrolls: on a phone a tap in the diagram must not scroll the diagram away.
  useEffect(() => {
    const [row, panel] = [open.current, open.current?.closest('[role=tabpanel]')];
    if (!row || !panel) return;
    const top = row.offsetTop - (panel.querySelector<HTMLElement>('.pinned')?.offsetHeight ?? 0);
    const bottom = row.offsetTop + row.offsetHeight - panel.clientHeight;
    panel.scrollTop = Math.min(top, Math.max(panel.scrollTop, bottom));
  }, [selected]);
  // The keyboard goes on in a new element's form.
  useEffect(() => {
    if (done?.text.startsWith('Added')) open.current?.querySelector('button')?.focus();
  }, [done]);

  const add = (kind: string) => {
    let added: string[] = [];
    form.edit((outline) => {
      const starter = addStarter(outline, kind, selected);
      added = starter.names;
      return starter.changes;
    });
    const name = added.pop();
    select(name);
    tell(`Added ${name}${added.length > 0 ? `, and for it ${listed(added)}` : ''}.`);
  };
  const removeElement = (name: string) => tell(remove(form, name, 'elements'));
  const hasDefinition = (name: string) => definitionNames(document).includes(useOf(elements[name]) ?? '');

  return (
    <div tabIndex={-1}>
      <div class="pinned">
        {assembly && <DefinitionHead assembly={assembly} leave={() => goTo(assembly)} />}
        <div class="panel-head">
          {/* The starter of an assembly might be of this very definition. */}
          <Palette omit={assembly ? ['assembly'] : []} onPick={add} />
          {(names.length >= FILTER_FROM || filter !== '') && (
            <input
              type="search"
              aria-label="Find an element"
              placeholder="Find"
              onInput={(event) => setFilter(event.currentTarget.value)}
            />
          )}
          <p role="status">{done?.after === bench.editor.text && done.text}</p>
        </div>
      </div>
      {assembly ? (
        <Ports onRemove={removeElement} />
      ) : (
        <details class="machine-settings">
          <summary>
            <strong>The machine</strong> <span>name, explanation, gravity</span>
          </summary>
          <div class="element-form">
            <Fields schema={DOCUMENT} path={[]} value={document} omit={LISTED_APART} />
          </div>
        </details>
      )}
      <Parameters tell={tell} />
      {!assembly && <Maps tell={tell} />}
      {names.length === 0 && <p class="nothing">Nothing here yet. Add a shaft, then a torque to turn it.</p>}
      <ul class="elements">
        {(isHidden ? [selected, ...shown] : shown).map((name, index) => (
          // By place, so that a renamed element keeps its fields and the keyboard.
          <NamedItem
            key={index}
            path={['elements', name]}
            summary={summaryOf(elements[name])}
            isOpen={name === selected}
            rowRef={name === selected ? open : null}
            onToggle={() => select(name === selected ? undefined : name)}
            onRemove={() => removeElement(name)}
          >
            {hasDefinition(name) && (
              <button type="button" class="plain enter" onClick={() => goTo(prefix + name, true)}>
                Open its definition
              </button>
            )}
            <ElementForm bench={bench} name={name} fullName={prefix + name} />
          </NamedItem>
        ))}
      </ul>
      {more}
    </div>
  );
}

/** The machine's own settings and a form for each of its elements, or those of the assembly that the selection is in. */
export function ElementsPanel({ bench }: { bench: Bench }) {
  const { selected = '', editor } = bench;
  const [entered, setEntered] = useState<string>();
  const host = useRef<HTMLDivElement>(null);
  const wanted = entered === selected ? selected : assemblyAround(selected);
  const document = editor.outline?.value;
  const assembly = definitionNames(document).includes(useOf(elementNamed(document, wanted)) ?? '') ? wanted : '';
  const goTo: Props['goTo'] = (name, isEntered) => {
    // The button that was pressed goes with its list.
    if ((isEntered ? (name ?? '') : assemblyAround(name ?? '')) !== assembly)
      host.current?.focus({ preventScroll: true });
    setEntered(isEntered ? name : undefined);
    bench.select(name);
  };
  return (
    <div tabIndex={-1} ref={host}>
      <DocumentForm bench={bench} assembly={assembly}>
        <ElementList key={assembly} {...{ bench, assembly, goTo }} />
      </DocumentForm>
    </div>
  );
}
