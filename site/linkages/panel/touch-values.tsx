import { useState } from 'preact/hooks';
import { listed } from '../../workbench/units';
import type { Board } from '../board';
import { areFixed, contactsOf, withPairLaw } from '../model/contacts';
import { constantOf, Refusal, solidsIn, withSettings } from '../model/elements';
import { setTouch } from '../shape-actions';
import { Value } from './value';

const LAWS = [
  { setting: 'friction', label: 'Friction', otherwise: 0, most: 10 },
  { setting: 'restitution', label: 'Restitution', otherwise: 1, most: 1 },
];

/** What a shape touches, and how. The numbers are those of a whole contact, or of one pair of it. */
export function TouchValues({ board, name }: { board: Board; name: string }) {
  const { document } = board.design;
  const others = solidsIn(document).filter((other) => other !== name && !areFixed(document, name, other));
  const scopes = contactsOf(document, name).flatMap((contact) => {
    const pairs = others
      .filter((other) => contact.between.includes(other))
      .map((other) => ({ contact, other, key: `with ${other}`, text: `with ${other}` }));
    const all = { contact, other: undefined, key: `in ${contact.name}`, text: `all of ${listed(contact.between)}` };
    return contact.between.length > 2 ? [all, ...pairs] : pairs;
  });
  const [chosen, choose] = useState<string>();
  const scope = scopes.find(({ key }) => key === chosen) ?? scopes[0];
  if (others.length === 0) return <p class="footnote">There is no other shape for it to touch. Bars touch nothing.</p>;
  return (
    <>
      <fieldset class="touches">
        <legend>Touches</legend>
        {others.map((other) => {
          const touches = contactsOf(document, name, other).length > 0;
          return (
            <button
              type="button"
              key={other}
              aria-pressed={touches}
              onClick={() => setTouch(board, name, other, !touches)}
            >
              {other}
            </button>
          );
        })}
      </fieldset>
      {scopes.length > 1 && (
        <label class="value">
          Contact
          <select value={scope?.key} onChange={({ currentTarget }) => choose(currentTarget.value)}>
            {scopes.map(({ key, text }) => (
              <option key={key} value={key}>
                {text}
              </option>
            ))}
          </select>
        </label>
      )}
      {scope &&
        LAWS.map(({ setting, label, otherwise, most }) => (
          <Value
            key={setting}
            board={board}
            label={label}
            unit=""
            value={constantOf(document, scope.contact.law[setting] ?? otherwise, '')}
            step={0.05}
            range="0 or more"
            edit={(sketch, typed) => {
              if (typed > most) throw new Refusal(`${label}: it must be from 0 to ${most}.`);
              const law = { [setting]: typed };
              if (scope.other) return withPairLaw(sketch.document, name, scope.other, law);
              return withSettings(sketch.document, scope.contact.name, law);
            }}
          />
        ))}
    </>
  );
}
