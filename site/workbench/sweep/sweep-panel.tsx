import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Bench } from '../bench';
import { Remove, Select, TextInput } from '../parts/inputs';
import { SignalPicker } from '../plots/signal-picker';
import { type Signal, signalAt } from '../plots/signals';
import type { Run } from '../run/run';
import { unitsLike } from '../schema';
import { numberIn, siValueOf, splitQuantity, typeset } from '../units';
import { MEASURES, type Measure, measured } from './measures';
import { MACHINE, type Variable, valuesBetween, variablesOf } from './settings';
import { type Plan, Sweep } from './sweep';
import { SweepResults } from './sweep-results';

const MOST_RUNS = 2000;

/** The form's fields, as typed. */
type Entries = Record<'from' | 'to' | 'unit' | 'runs' | 'measure' | 'since' | 'until', string>;

/** From half the present value to half as much again. */
function usualRange({ value, si, isCount }: Variable): Pick<Entries, 'from' | 'to' | 'unit'> {
  const { amount, unit } = splitQuantity(value);
  const present = numberIn(amount) ?? 0;
  const shown = (share: number) =>
    String(isCount ? Math.round(present * share) : Number((present * share).toPrecision(6)));
  return { from: shown(0.5), to: present === 0 ? '1' : shown(1.5), unit: unit || si };
}

/** The plan, or what is wrong with it. */
function planOf(run: Run, variable: Variable, entries: Entries, signals: Signal[]): Plan | string {
  const [from, to, runs = 0] = [entries.from, entries.to, entries.runs].map(numberIn);
  const [since = -1, until = -1] = [entries.since, entries.until].map((time) => siValueOf(time, 's'));
  const measure = entries.measure as Measure;
  if (from === undefined || to === undefined || from === to) return 'From and To must be two different numbers.';
  if (!Number.isInteger(runs) || runs < 2 || runs > MOST_RUNS)
    return `Runs must be a whole number from 2 to ${MOST_RUNS}.`;
  if (until < 0) return `“${entries.until}” is not a time. Write it as 2.5 s, 40 ms or 3 min.`;
  if (measure !== 'value' && !(since >= 0 && since < until)) return `Since must be a time before ${entries.until}.`;
  if (signals.length === 0) return 'Choose a signal to measure.';
  const values = valuesBetween(Math.min(from, to), Math.max(from, to), runs, variable.isCount);
  const results = signals.map((signal) => ({
    ...signal,
    output: measured(measure, signal.output),
    isDifference: measure === 'amplitude',
  }));
  return { document: run.document, variable, unit: entries.unit, values, measure, since, until, signals: results };
}

/** Varies one setting, and plots a measure of each run against it. */
export function SweepPanel({ bench, run }: { bench: Bench; run: Run }) {
  const [wanted, setWanted] = useState({ owner: '', name: '' });
  const [typed, setTyped] = useState<Partial<Entries>>({});
  const [paths, setPaths] = useState<string[]>();
  const [sweep, setSweep] = useState<{ job: Sweep; count: number }>();
  const [fault, setFault] = useState<string>();
  useEffect(() => () => sweep?.job.cancel(), [sweep]);

  const owners = useMemo(() => [...Object.keys(run.document.elements), MACHINE], [run]);
  const owner = [wanted.owner, bench.selected].find((name) => owners.includes(name ?? '')) ?? owners[0] ?? MACHINE;
  const variables = useMemo(() => variablesOf(run.document, owner), [run, owner]);
  const variable = variables.find(({ name }) => name === wanted.name) ?? variables[0];
  const signals = paths?.flatMap((path) => signalAt(path, run.first, run.report) ?? []) ?? bench.signals;
  const range = variable ? usualRange(variable) : { from: '', to: '', unit: '' };
  const { duration = 5 } = bench.view;
  // By then the start has often died away.
  const since = `${(siValueOf(typed.until, 's') ?? duration) / 2} s`;
  const entries: Entries = { ...range, runs: '21', measure: 'value', since, until: `${duration} s`, ...typed };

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
    const plan = variable ? planOf(run, variable, entries, signals) : `${owner} has no number to vary.`;
    setFault(typeof plan === 'string' ? plan : undefined);
    if (typeof plan !== 'string') setSweep({ job: new Sweep(plan), count: (sweep?.count ?? 0) + 1 });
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
              titleOf={(name) => (name === MACHINE ? 'The machine and its script' : name)}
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
          {variable?.si && (
            <Select
              label="Unit of the range"
              options={unitsLike(variable.si).map(({ unit }) => unit)}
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
          {field('until', entries.measure === 'value' ? 'At time' : 'Until')}
          <button type="submit" class="plain primary">
            Run the sweep
          </button>
        </div>
        <div class="toolbar">
          <span class="picker">
            <span aria-hidden="true">Of</span>
            <SignalPicker run={run} verb="Add" onPick={(path) => setPaths([...others(path), path])} />
          </span>
          <ul class="chips" aria-label="Measured signals">
            {signals.map(({ path }) => (
              <li key={path}>
                <span>{path}</span>
                <Remove label={`Do not measure ${path}`} onClick={() => setPaths(others(path))} />
              </li>
            ))}
          </ul>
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
