import { DialogButton } from '../parts/dialog';
import { DECLARABLE_KINDS, kindNamed, meaningOf } from '../schema';

/** Each heading stands over its kind and those that follow it in the schema. */
const HEADINGS: Record<string, string> = {
  shaft: 'Shafts, and what acts on one',
  mesh: 'Between shafts',
  gearbox: 'Cars',
  body: 'Bodies in a plane',
  pendulum: 'Clocks',
  arm: 'Arms and motors',
};

const GROUPS = DECLARABLE_KINDS.reduce<string[][]>((groups, kind) => {
  if (HEADINGS[kind] || groups.length === 0) groups.push([]);
  groups.at(-1)?.push(kind);
  return groups;
}, []);

const summaryOf = (kind: string): string => meaningOf(kindNamed(kind) ?? {}).split(/(?<=\.) /)[0] ?? '';

/** Offers every kind that a document may declare. */
export function Palette({ onPick }: { onPick(kind: string): void }) {
  return (
    <DialogButton label="Add an element" title="Add an element" class="plain primary" wide>
      {(close) =>
        GROUPS.map((kinds) => (
          <section key={kinds[0]}>
            <h3>{HEADINGS[kinds[0] ?? '']}</h3>
            <ul class="tiles">
              {kinds.map((kind) => (
                <li key={kind}>
                  <button
                    type="button"
                    onClick={() => {
                      close();
                      onPick(kind);
                    }}
                  >
                    <strong>{kind}</strong> <span>{summaryOf(kind)}</span>
                  </button>
                </li>
              ))}
            </ul>
          </section>
        ))
      }
    </DialogButton>
  );
}
