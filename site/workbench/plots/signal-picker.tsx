import { useMemo, useState } from 'preact/hooks';
import type { Bench } from '../bench';
import { useNews } from '../observable';
import { Select } from '../parts/inputs';
import type { Run } from '../run/run';
import { renamedPath, signalsOf, sourcesOf } from './signals';

interface Props {
  bench: Bench;
  run: Run;
  verb: string;
  onPick(path: string): void;
}

/** Chooses any number of the state: first whose it is, then which. */
export function SignalPicker({ bench, run, verb, onPick }: Props) {
  const [wanted, setWanted] = useState({ source: '', output: 'speed' });
  useNews(bench.renamed, (rename) => setWanted((last) => ({ ...last, source: renamedPath(last.source, rename) })));
  const sources = useMemo(() => sourcesOf(run.first, run.report), [run]);
  const source = sources.includes(wanted.source) ? wanted.source : (sources[0] ?? '');
  const signals = useMemo(() => signalsOf(source, run.first, run.report), [run, source]);
  const signal = signals.find(({ output }) => output === wanted.output) ?? signals[0];
  return (
    <span class="picker">
      <Select
        label="Signal of"
        options={sources}
        chosen={source}
        onChange={(chosen) => setWanted({ ...wanted, source: chosen })}
      />
      <Select
        label="Signal"
        options={signals.map(({ output }) => output)}
        chosen={signal?.output ?? ''}
        onChange={(output) => setWanted({ source, output })}
      />
      <button type="button" class="plain" onClick={() => signal && onPick(signal.path)}>
        {verb}
      </button>
    </span>
  );
}
