import { useMemo, useState } from 'preact/hooks';
import type { Bench } from '../bench';
import { Select } from '../parts/inputs';
import type { Run } from '../run/run';
import { MACHINE, PARAMETERS } from '../sweep/settings';
import type { Fitting } from './fitting';
import { type Unknown, unknownsOf } from './unknowns';

/** Chooses the parameters and settings to free. Those of one element are listed at a time. */
export function FreeForm({ bench, run, fitting }: { bench: Bench; run: Run; fitting: Fitting }) {
  const [wanted, setWanted] = useState('');
  const [tickCount, setTickCount] = useState(0);
  const { document, report } = run;
  const owners = useMemo(() => [...Object.keys(document.elements), MACHINE], [run]);
  const owner = [wanted, bench.selected].find((name) => owners.includes(name ?? '')) ?? owners[0] ?? MACHINE;
  const parameters = useMemo(() => unknownsOf(document, report, PARAMETERS), [run]);
  const settings = useMemo(() => unknownsOf(document, report, owner), [run, owner]);
  const free = useMemo(() => fitting.freeIn(run), [run, tickCount]);
  const isAmong = (list: Unknown[], { name }: Unknown) => list.some((one) => one.name === name);
  const elsewhere = free.filter((one) => !isAmong([...parameters, ...settings], one));

  const tickOf = (unknown: Unknown, label: string) => (
    <label class="tick" key={unknown.name}>
      <input
        type="checkbox"
        aria-label={unknown.name}
        checked={isAmong(free, unknown)}
        onChange={({ currentTarget }) => {
          fitting.setFree(unknown, currentTarget.checked);
          setTickCount((count) => count + 1);
        }}
      />
      <span>{label}</span>
    </label>
  );
  return (
    <fieldset class="free">
      <legend>Tick the values that the fit may change</legend>
      <div>{[...parameters, ...elsewhere].map((one) => tickOf(one, one.name))}</div>
      <div>
        <span class="picker">
          <span aria-hidden="true">Settings of</span>
          <Select
            label="Element whose settings to fit"
            options={owners}
            chosen={owner}
            titleOf={(name) => (name === MACHINE ? 'the machine' : name)}
            onChange={setWanted}
          />
        </span>
        {settings.map((one) => tickOf(one, owner === MACHINE ? one.name : one.name.slice(owner.length + 1)))}
        {settings.length === 0 && <span>It has no plain number to fit.</span>}
      </div>
    </fieldset>
  );
}
