import { useMemo } from 'preact/hooks';
import { Select } from '../parts/inputs';
import { unitShown } from '../plots/signal-charts';
import { type Signal, signalsOf, sourcesOf } from '../plots/signals';
import type { Unit } from '../schema';
import { LABELS } from './entries';
import type { PanelProps } from './panel-props';
import { chosenPaths, type Input, inputsOf } from './paths';

export interface Ends {
  inputs: Input[];
  input: Input;
  output: Signal;
  inputUnit: Unit;
  outputUnit: Unit;
}

/** The input and the output, which Bode and the barred range share. Nothing if the machine has no input. */
export function useEnds({ bench, run }: PanelProps): Ends | undefined {
  const inputs = useMemo(() => inputsOf(run), [run]);
  const { input, output } = chosenPaths(run, inputs, bench.view);
  if (!input || !output) return undefined;
  const shown = ({ unit }: Input) => unitShown(bench, { unit, isDifference: true });
  return { inputs, input, output, inputUnit: shown(input), outputUnit: shown(output) };
}

export function PathFields({ bench, run, ends: { inputs, input, output } }: PanelProps & { ends: Ends }) {
  const sources = useMemo(() => sourcesOf(run.first, run.report), [run]);
  const source = sources.findLast((one) => output.path.startsWith(`${one}.`)) ?? sources[0] ?? '';
  const signals = useMemo(() => signalsOf(source, run.first, run.report), [run, source]);
  const chooseAmong = (among: Signal[], wanted: string) => {
    const signal = among.find((one) => one.output === wanted) ?? among[0];
    if (signal) bench.choose({ output: signal.path });
  };
  return (
    <>
      <span class="picker">
        <span aria-hidden="true">{LABELS.input}</span>
        <Select
          label={LABELS.input}
          options={inputs.map(({ path }) => path)}
          chosen={input.path}
          onChange={(path) => bench.choose({ input: path })}
        />
      </span>
      <span class="picker">
        <span aria-hidden="true">{LABELS.output}</span>
        <Select
          label={`${LABELS.output} of`}
          options={sources}
          chosen={source}
          onChange={(chosen) => chooseAmong(signalsOf(chosen, run.first, run.report), output.output)}
        />
        <Select
          label={LABELS.output}
          options={signals.map((signal) => signal.output)}
          chosen={output.output}
          onChange={(chosen) => chooseAmong(signals, chosen)}
        />
      </span>
    </>
  );
}
