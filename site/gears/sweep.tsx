import { useMemo, useState } from 'preact/hooks';
import UPlot from 'uplot';
import { resembles } from '../shell/documents';
import { quantity, toRpm } from '../shell/format';
import type { Bench } from './bench';
import { type Curve, Curves } from './curves';
import { documentOf, RISE_S, wheelTorque } from './design';
import { JobLine } from './job-line';
import type { SweepProgress, SweepTask } from './sweep.worker';
import { type Job, useJob } from './use-job';

// As shares of the resonant speed.
const FROM = 0.25;
const TO = 1.45;
const POINTS = 81;
// Of the free vibration, between two points: slow enough that it settles.
const PERIODS = 14;

const CURVES: Curve[] = [
  { label: 'The sweep before', colour: '--faint', width: 1.5 },
  { label: 'Speeding up', colour: '--accent', width: 2 },
];

interface Plan extends Pick<Bench, 'design' | 'duty'> {
  task: SweepTask;
  resonance: number;
  speeds: number[];
}

function planOf({ design, duty, report }: Bench): Plan {
  const resonance = report.resonant_speed ?? 0;
  const pitchAngle = report.table.range.angle[1];
  const stride = (PERIODS * pitchAngle) / resonance;
  const speeds = Array.from({ length: POINTS }, (_, i) => resonance * (FROM + ((TO - FROM) * i) / (POINTS - 1)));
  const times = speeds.map((_, i) => RISE_S + (i + 3) * stride);
  const speed = { table: [0, POINTS - 1].map((i) => [times[i] ?? 0, speeds[i] ?? 0]) };
  const task = {
    document: documentOf(design, { ...duty, speed }),
    times,
    pitchAngle,
    staticTorque: wheelTorque(design, duty.load),
  };
  return { design, duty, task, resonance, speeds };
}

export interface Sweep {
  plan: Plan;
  job: Job<SweepProgress>;
  /** Speeds and dynamic factors. */
  before: number[][];
  again(): void;
}

/** A run through the resonance: one at the start, and one each time it is asked for. */
export function useSweep(bench: Bench): Sweep {
  const [{ plan, before }, setState] = useState(() => ({ plan: planOf(bench), before: [[], []] as number[][] }));
  const job = useJob<SweepTask, SweepProgress>(
    () => new Worker(new URL('./sweep.worker.ts', import.meta.url), { type: 'module' }),
    plan.task,
    ({ share }) => share === 1,
  );
  return {
    plan,
    job,
    before,
    again: () => setState({ plan: planOf(bench), before: [plan.speeds, job.answer?.factors ?? []] }),
  };
}

export function SweepPlot({ bench, sweep: { plan, job, before, again } }: { bench: Bench; sweep: Sweep }) {
  const factors = job.answer?.factors;
  const data = useMemo(() => {
    const tables = [before, [plan.speeds, factors ?? []]].map(([speeds = [], values = []]) => [
      speeds.map(toRpm),
      speeds.map((_, i) => values[i] ?? null),
    ]);
    return UPlot.join(tables as UPlot.AlignedData[]) as (number | null)[][];
  }, [plan, before, factors]);
  const { duty, design } = bench;
  const outdated = plan.design !== design || !resembles({ ...plan.duty, speed: duty.speed }, duty);
  return (
    <Curves
      title="Speed sweep"
      unit="peak tooth load over static"
      across=" rpm"
      curves={CURVES}
      data={data}
      mark={toRpm(plan.resonance)}
    >
      <p class="footnote">
        The line is where stiffness and inertia put the resonance: {quantity(toRpm(plan.resonance), 'rpm')}.
        {outdated && ' The pair has changed since this sweep.'}
      </p>
      <JobLine name="Sweep" job={job} start={{ label: 'Sweep again', onClick: again }} />
    </Curves>
  );
}
