import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Modes } from 'wheelwork';
import { isSecondClick } from '../parts/inputs';
import { usePaging } from '../parts/use-paging';
import type { Signal } from '../plots/signals';
import { digits, listed } from '../units';
import { Entries } from './entries';
import { Frame, type Rows } from './frame';
import { motionOf, watchedPath } from './motion';
import type { PanelProps } from './panel-props';
import { posingSignals } from './paths';
import { type Line, lineOf, nodesOf, swingOf } from './shape';
import { ShapeChart } from './shape-chart';
import type { Found } from './tasks';
import { useAnalysis } from './use-analysis';
import { countsOf, stabilityOf } from './verdict';

// The core's limit.
const MOST_WATCHED = 5000;

function rowsOf({ modes, real, rigid }: Modes, { keys }: Line): Rows {
  const headings = keys.flatMap((key) => [key, `${key} amplitude`, `${key} phase (deg)`]);
  return [
    ['mode', 'frequency (Hz)', 'damping ratio', 'real eigenvalue (1/s)', ...headings],
    ...modes.map((mode, index) => [
      index + 1,
      mode.frequency,
      mode.damping_ratio,
      undefined,
      ...keys.flatMap((key) => {
        const { size, phase } = swingOf(mode, key);
        return [mode.shape[key], size, (phase * 180) / Math.PI];
      }),
    ]),
    ...[...real, ...Array<number>(rigid).fill(0)].map((rate) => [
      rate === 0 ? 'rigid' : 'real',
      undefined,
      undefined,
      rate,
      ...headings.map(() => undefined),
    ]),
  ];
}

function RealEigenvalues({ real }: { real: number[] }) {
  const { shown, more } = usePaging(real);
  if (real.length === 0) return null;
  const words = shown.map((rate) => `${digits(rate)}\u00a0/s (${digits(1 / Math.abs(rate), 3)}\u00a0s)`);
  return (
    <p class="aside">
      {real.length === 1 ? 'A real eigenvalue, with its time constant' : 'Real eigenvalues, with their time constants'}:{' '}
      {words.join(', ')}. {more}
    </p>
  );
}

interface ListProps extends PanelProps {
  found: Found<'modes'>;
  line: Line;
  signals: Signal[];
}

function ModeList({ bench: { swinger }, run, found, line, signals }: ListProps) {
  const [wanted, setWanted] = useState(0);
  const [swinging, setSwinging] = useState<number>();
  useLayoutEffect(() => swinger.subscribe(() => setSwinging(swinger.swing?.mode)), [swinger]);
  useEffect(() => () => swinger.stop(), [swinger, found]);
  const { shown, more } = usePaging(found.modes);
  const chosen = Math.min(wanted, found.modes.length - 1);
  const mode = found.modes[chosen];
  if (!mode)
    return (
      <>
        <RealEigenvalues real={found.real} />
        <p class="aside">
          A mode needs something like a spring or a pendulum that is free to swing at that moment, and not too heavily
          damped.
        </p>
      </>
    );
  const reveal = () => document.querySelector('.bench-stage')?.scrollIntoView({ block: 'center' });
  return (
    <div class="side-by-side">
      <div>
        <div class="mode-list">
          <div class="mode-row headings" aria-hidden="true">
            <span>Mode</span>
            <span>Hz</span>
            <span>1/min</span>
            <span>Damping</span>
            <span>{line.spans.length > 0 && 'Nodes in'}</span>
          </div>
          {shown.map((each, index) => {
            const nodes = listed(nodesOf(each, line).map(({ name }) => name));
            const [hertz, damping] = [digits(each.frequency), `${digits(100 * each.damping_ratio, 3)}\u00a0%`];
            const toggle = (event: MouseEvent) => {
              if (isSecondClick(event)) return;
              setWanted(index);
              if (swinging === index) swinger.giveBack();
              else swinger.start(motionOf(each, index, found.rest, run.report, signals));
            };
            return (
              <button
                type="button"
                key={index}
                class={index === chosen ? 'mode-row charted' : 'mode-row'}
                aria-label={`Mode ${index + 1}: ${hertz} Hz, damping ratio ${damping}${nodes && `, nodes in ${nodes}`}`}
                aria-pressed={swinging === index}
                onClick={toggle}
              >
                <span>
                  <svg viewBox="0 0 10 10" aria-hidden="true">
                    <path d={swinging === index ? 'M1 1h8v8H1Z' : 'M1.5 0.5L9.5 5L1.5 9.5Z'} />
                  </svg>
                  {index + 1}
                </span>
                <strong>{hertz}</strong>
                <span>{digits(60 * each.frequency)}</span>
                <span class={each.damping_ratio < 0 ? 'growing' : undefined}>{damping}</span>
                <span title={nodes}>{nodes}</span>
              </button>
            );
          })}
        </div>
        {more}
        <p class="aside">
          {swinging === undefined ? (
            'Press a mode to see the machine swing in its shape.'
          ) : (
            <>
              The machine above swings in mode {swinging + 1}.{' '}
              <button type="button" class="link" onClick={reveal}>
                Show it
              </button>
            </>
          )}
        </p>
        <RealEigenvalues real={found.real} />
      </div>
      {line.keys.length > 0 && <ShapeChart {...{ mode, line }} number={chosen + 1} />}
    </div>
  );
}

/** The natural frequencies, and their shapes. */
export function ModesPanel(props: PanelProps) {
  const { bench, run } = props;
  const entries = new Entries(bench.view.choices);
  const signals = useMemo(() => posingSignals(run).slice(0, MOST_WATCHED), [run]);
  const analysis = useAnalysis(props, 'modes', entries, { watch: signals.map(watchedPath) });
  const { found, given } = analysis.result ?? {};
  const line = useMemo(() => lineOf(run, found?.modes ?? []), [found]);
  useEffect(() => {
    if (!analysis.isCurrent) bench.swinger.stop();
  }, [analysis.isCurrent]);
  return (
    <Frame
      {...{ bench, run, entries }}
      name="modes"
      progress={analysis}
      warnings={found?.warnings}
      rows={found && (() => rowsOf(found, line))}
    >
      {found && given && (
        <>
          <p class="verdict" role="status" data-stable={found.stable}>
            {countsOf(found, given.at)} {stabilityOf(found)}
          </p>
          <ModeList {...{ bench, run, found, line, signals }} />
        </>
      )}
    </Frame>
  );
}
