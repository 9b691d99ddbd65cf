import { useEffect, useMemo, useState } from 'preact/hooks';
import { messageOf } from '../../shell/format';
import type { Bench } from '../bench';
import { resultOf } from '../document/evaluation';
import { isFormula } from '../document/formulas';
import { renamedElement } from '../document/renames';
import { useNews } from '../observable';
import { Remove, Select, TextInput } from '../parts/inputs';
import { SignalPicker } from '../plots/signal-picker';
import { renamedPath, signalAt } from '../plots/signals';
import type { Run } from '../run/run';
import { unitsLike } from '../schema';
import { numberIn, splitQuantity, typedTime, typeset } from '../units';
import { MEASURES } from './measures';
import { type Entries, planOf, renamedPlan, untilLabel } from './plan';
import { MACHINE, PARAMETERS, parameterVariables, type Variable, variablesOf } from './settings';
import { Sweep } from './sweep';
import { SweepResults } from './sweep-results';

const TITLES = new Map([
  [MACHINE, 'The machine and its script'],
  [PARAMETERS, 'The parameters'],
]);

/** From half the present value to half as much again. */
function usualRange({ value, si, isCount }: Variable, run: Run): Pick<Entries, 'from' | 'to' | 'unit'> {
  const { amount, unit } = splitQuantity(isFormula(value) ? resultOf(run.document, value)?.value : value);
  const present = numberIn(amount) ?? 0;
  const shown = (share: number) =>
    String(isCount ? Math.round(present * share) : Number((present * share).toPrecision(6)));
  return { from: shown(0.5), to: present === 0 ? '1' : shown(1.5), unit: unit || si };
}

/** By then the start has often died away. */
function halfOf(until: string): string {
  try {
    return `${typedTime(until) / 2} s`;
  } catch {
    return '';
  }
}

/** Varies one setting, and plots a measure of each run against it. */
export function SweepPanel({ bench, run }: { bench: Bench; run: Run }) {
  const [wanted, setWanted] = useState({ owner: '', name: '' });
  const [typed, setTyped] = useState<Partial<Entries>>({});
  const [paths, setPaths] = useState<string[]>();
  const [sweep, setSweep] = useState<{ job: Sweep; count: number }>();
  const [fault, setFault] = useState<string>();
  useEffect(() => () => sweep?.job.cancel(), [sweep]);
  useNews(bench.renamed, (rename) => {
    setWanted((last) => ({
      owner: renamedElement(last.owner, rename),
      name: last.owner === PARAMETERS && rename[2] === 'parameters' && last.name === rename[0] ? rename[1] : last.name,
    }));
    setPaths((last) => last?.map((path) => renamedPath(path, rename)));
    if (sweep) sweep.job.plan = renamedPlan(sweep.job.plan, rename);
  });

  const owners = useMemo(
    () => [...(run.report.parameters ? [PARAMETERS] : []), ...Object.keys(run.document.elements), MACHINE],
    [run],
  );
  const owner = [wanted.owner, bench.selected].find((name) => owners.includes(name ?? '')) ?? owners[0] ?? MACHINE;
  const variables = useMemo(
    () => (owner === PARAMETERS ? parameterVariables(run.document, run.report) : variablesOf(run.document, owner)),
    [run, owner],
  );
  const variable = variables.find(({ name }) => name === wanted.name) ?? variables[0];
  const signals = paths?.flatMap((path) => signalAt(path, run.first, run.report) ?? []) ?? bench.signals;
  const range = variable ? (variable.range ?? usualRange(variable, run)) : { from: '', to: '', unit: '' };
  const until = typed.until ?? `${bench.view.duration ?? 5} s`;
  const entries: Entries = { ...range, runs: '21', measure: 'value', since: halfOf(until), until, ...typed };

  const choose = (chosen: typeof wanted) => {
    setWanted(chosen);
    setTyped(({ from: _, to: __, unit: ___, ...kept }) => kept);
  };
  const enter = (key: keyof Entries) => (text: string) => {
    setWanted({ owner, name: variable?.name ?? '' });
    setTyped((before) => ({ ...before, [key]: text }));
  };
  const others = (path: string) => signals.map((signal) => signal.path).filter((other) => other !== path);
  const start = (event: SubmitEvent) => {
    event.preventDefault();
    if (!variable) return setFault(`${owner} has no number to vary.`);
    try {
      setSweep({ job: new Sweep(planOf(run.document, variable, entries, signals)), count: (sweep?.count ?? 0) + 1 });
      setFault(undefined);
    } catch (error) {
      setFault(messageOf(error));
    }
  };
  const field = (key: keyof Entries, label: string) => (
    <span class="picker">
      <span aria-hidden="true">{label}</span>
      <TextInput label={label} text={entries[key]} eager onChange={enter(key)} />
    </span>
  );

  return (
    <div tabIndex={-1}>
      <form class="sweep-form" onSubmit={start}>
        <div class="toolbar">
          <span class="picker">
            <span aria-hidden="true">Vary</span>
            <Select
              label="Element to vary"
              options={owners}
              chosen={owner}
              titleOf={(name) => TITLES.get(name) ?? name}
              onChange={(chosen) => choose({ owner: chosen, name: '' })}
            />
            <Select
              label="Setting to vary"
              options={variables.map(({ name }) => name)}
              chosen={variable?.name ?? ''}
              onChange={(name) => choose({ owner, name })}
            />
          </span>
          {field('from', 'From')}
          {field('to', 'To')}
          {variable && range.unit && (
            <Select
              label="Unit of the range"
              options={[...new Set([...unitsLike(variable.si).map(({ unit }) => unit), range.unit])].filter(Boolean)}
              chosen={entries.unit}
              titleOf={typeset}
              onChange={enter('unit')}
            />
          )}
          {field('runs', 'Runs')}
        </div>
        <div class="toolbar">
          <span class="picker">
            <span aria-hidden="true">Measure</span>
            <Select
              label="Measure"
              options={Object.keys(MEASURES)}
              chosen={entries.measure}
              titleOf={(name) => `the ${name}`}
              onChange={enter('measure')}
            />
          </span>
          {entries.measure !== 'value' && field('since', 'Since')}
          {field('until', untilLabel(entries))}
        </div>
        <div class="toolbar">
          <span class="picker">
            <span aria-hidden="true">Of</span>
            <SignalPicker bench={bench} run={run} verb="Add" onPick={(path) => setPaths([...others(path), path])} />
          </span>
          <ul class="chips" aria-label="Measured signals">
            {signals.map(({ path }) => (
              <li key={path}>
                <span>{path}</span>
                <Remove label={`Do not measure ${path}`} onClick={() => setPaths(others(path))} />
              </li>
            ))}
          </ul>
          <button type="submit" class="plain primary">
            Run the sweep
          </button>
        </div>
        <div role="alert">{fault && <p class="remark">{fault}</p>}</div>
      </form>
      {sweep && (
        <SweepResults
          key={sweep.count}
          bench={bench}
          sweep={sweep.job}
          signals={sweep.job.plan.signals.filter(({ path }) => paths?.includes(path) ?? true)}
          onRemove={({ path }) => setPaths(others(path))}
        />
      )}
    </div>
  );
}
