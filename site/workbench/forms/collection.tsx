import type { ComponentType } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { capitalised } from '../../shell/format';
import { wholeOf } from '../document/definitions';
import { addTo } from '../document/edits';
import { FUNCTIONS, RESERVED } from '../document/formulas';
import { faultOfName, freeName } from '../document/names';
import { membersOf, valueAt } from '../document/values';
import { usePaging } from '../parts/use-paging';
import { liesUnder, useEditedForm } from './form';
import { NamedItem, NameField } from './named-item';
import { remove } from './removal';

interface Props {
  among: 'parameters' | 'maps';
  /** What they are for, while there is none. */
  purpose: string;
  starter: unknown;
  summaryOf(document: unknown, name: string): string;
  Form: ComponentType<{ name: string }>;
  /** Hears what has been done. */
  tell(text: string): void;
}

/** The parameters, or the maps: a list to add to, with a form for each. */
export function Collection({ among, purpose, starter, summaryOf, Form, tell }: Props) {
  const form = useEditedForm();
  const noun = among.slice(0, -1);
  const names = Object.keys(membersOf(valueAt(form.document, [among])));
  // A definition's parameter would hide the document's of the same name.
  const taken = [...names, ...Object.keys(membersOf(valueAt(wholeOf(form.document), [among])))];
  const { shown, more } = usePaging(names);
  const [isOpen, setOpen] = useState(false);
  // By place, which a rename and its undo leave alone.
  const [opened, setOpened] = useState<{ index?: number; isNew?: boolean }>({});
  const row = useRef<HTMLLIElement>(null);
  const problem = form.problems.find((one) => liesUnder(one, [among]));
  useEffect(() => {
    if (!problem) return;
    setOpen(true);
    setOpened({ index: names.indexOf(problem.path[1] ?? '') });
  }, [problem?.message]);
  useEffect(() => {
    if (opened.isNew) row.current?.querySelector('input')?.select();
  }, [opened]);

  const add = () => {
    const name = freeName(noun, taken);
    form.edit((outline) => addTo(outline, among, [[name, starter]]));
    setOpened({ index: names.length, isNew: true });
  };
  const faultOf = (name: string) =>
    RESERVED.includes(name) || (among === 'maps' && Object.hasOwn(FUNCTIONS, name))
      ? `Formulas have their own use for “${name}”. Choose another name.`
      : faultOfName(name, taken, `a ${noun}`);
  return (
    <details class="machine-settings" open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <strong>{capitalised(among)}</strong> <span>{names.slice(0, 20).join(', ') || purpose}</span>
      </summary>
      {isOpen && (
        <div class="collection" tabIndex={-1}>
          <ul class="elements">
            {names.map(
              (name, index) =>
                (index < shown.length || index === opened.index) && (
                  <NamedItem
                    key={index}
                    path={[among, name]}
                    summary={summaryOf(form.document, name)}
                    isOpen={index === opened.index}
                    rowRef={index === opened.index ? row : null}
                    onToggle={() => setOpened(index === opened.index ? {} : { index })}
                    onRemove={() => {
                      setOpened({});
                      tell(remove(form, name, among));
                    }}
                  >
                    <NameField {...{ name, faultOf }} onRename={(next) => form.edit(() => [], [[name, next, among]])} />
                    <Form name={name} />
                  </NamedItem>
                ),
            )}
          </ul>
          {more}
          <button type="button" class="plain more" onClick={add}>
            Add a {noun}
          </button>
        </div>
      )}
    </details>
  );
}
