import type { Bench } from '../bench';
import { addTo } from '../document/edits';
import { scriptOf, valueAt } from '../document/values';
import { usePaging } from '../parts/use-paging';
import { siValueOf } from '../units';
import { CommandEntry, likelyCommand } from './commands';
import { Field } from './field';
import { useForm } from './form';

/** The commands that the document gives by itself, each at its time. */
export function ScriptPanel({ bench }: { bench: Bench }) {
  const { document } = useForm();
  const script = scriptOf(document);
  const { shown, more } = usePaging(script);
  const next = likelyCommand(document, bench.selected);
  const add = () => {
    const at = Math.floor(siValueOf(valueAt(script.at(-1), ['at']), 's') ?? 0) + 1;
    bench.edit((outline) => addTo(outline, 'script', [[undefined, { at: `${at} s`, ...next }]]));
  };
  return (
    <div tabIndex={-1}>
      <div class="panel-head">
        <button type="button" class="plain primary" disabled={!next} onClick={add}>
          Add a command
        </button>
      </div>
      {script.length === 0 && (
        <p class="nothing">
          A script changes the machine as it runs. It could engage a clutch at 2 s, and take a load off at 5 s.
        </p>
      )}
      <ul class="script">
        {shown.map((entry, index) => (
          <CommandEntry key={index} path={['script', index]} {...{ entry, Field }} />
        ))}
      </ul>
      {more}
    </div>
  );
}
