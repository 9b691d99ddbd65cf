import { MakePanel } from '../shell/make/make-panel';
import type { Bench } from './bench';
import { loadedCore } from './core';
import { removeValues, setValue } from './document/edits';
import { resultOf } from './document/evaluation';
import { isFormula } from './document/formulas';
import { membersOf, valueAt } from './document/values';
import type { Run } from './run/run';
import { siValueOf } from './units';

/** The files of the machine that is shown, and the allowances in its text. */
export function Make({ bench, run }: { bench: Bench; run: Run }) {
  const core = loadedCore();
  const document = bench.editor.outline?.value ?? run.document;
  const lengthOf = (value: unknown) => (isFormula(value) ? resultOf(document, value)?.value : siValueOf(value, 'm'));
  const store = (setting: string, value: string | undefined) => {
    if (!bench.editor.outline)
      throw new Error('The text is not JSON, so it cannot be changed here. Mend it under Text.');
    const isLast = Object.keys(membersOf(valueAt(document, ['make']))).every((key) => key === setting);
    bench.edit((outline) =>
      value === undefined
        ? removeValues(outline, [isLast ? ['make'] : ['make', setting]])
        : setValue(outline, ['make', setting], value),
    );
  };
  const source = async () => {
    await bench.catchUp();
    if (bench.standing !== 'running' || !bench.player.run)
      throw new Error('The present text has no machine that runs.');
    return bench.player.run.document;
  };
  return core ? (
    <MakePanel
      core={core}
      name={bench.name}
      shown={run.document}
      source={source}
      allowanceOf={(setting) => lengthOf(valueAt(document, ['make', setting]))}
      onAllowance={store}
    />
  ) : null;
}
