import type { ComponentChildren } from 'preact';
import type { Modes } from 'wheelwork';
import { csvOf } from '../../shell/csv';
import { inPlainWords } from '../../shell/refusal';
import { save } from '../../shell/save';
import type { Bench } from '../bench';
import { isSecondClick, TextInput } from '../parts/inputs';
import { JobStatus } from '../parts/job-status';
import { stemOf, textFile } from '../storage/files';
import { counted, typeset } from '../units';
import type { ChoiceName } from '../view';
import { type Entries, LABELS, withUnit } from './entries';
import type { PanelProps } from './panel-props';
import type { Progress } from './use-analysis';
import { stabilityOf } from './verdict';

export type Rows = Parameters<typeof csvOf>[0];

const FAULTS_ID = 'analysis-faults';
const FIELDS = {
  at: { label: LABELS.at },
  of: { label: LABELS.axis },
  input: { label: LABELS.input },
  output: { label: LABELS.output },
};

interface FieldProps {
  bench: Bench;
  entries: Entries;
  name: ChoiceName;
  /** What stands before it, if not its whole label. */
  word?: string;
  /** That of a number which is typed alone. */
  unit?: string;
  /** What it counts as while it is empty. */
  usual?: string;
}

export function ChoiceField({ bench, entries, name, word = LABELS[name], unit = '', usual }: FieldProps) {
  const invalid = entries.faults.has(name);
  return (
    <span class="picker" data-choice={name}>
      <span aria-hidden="true">{word}</span>
      <TextInput
        label={LABELS[name]}
        text={typeset(entries.choices[name] ?? '')}
        edition={bench.view.choices}
        placeholder={usual}
        invalid={invalid}
        describedBy={invalid ? FAULTS_ID : undefined}
        onChange={(text) => bench.choose({ [name]: withUnit(text, unit) || undefined })}
      />
    </span>
  );
}

/** A steady response is worth little if the machine is unstable. */
export const Unsettled = ({ found }: { found: Modes }) =>
  found.stable ? null : <p class="caution">{stabilityOf(found)} A run may never settle to this response.</p>;

const cautions = (warnings: string[]) =>
  warnings.map((warning) => (
    <p class="caution" key={warning}>
      {inPlainWords(warning, FIELDS)}
    </p>
  ));

interface Props extends PanelProps {
  /** It ends the file's name. */
  name: string;
  entries: Entries;
  progress: Progress;
  /** The panel's own fields. */
  fields?: ComponentChildren;
  /** Those that stand under the first row. */
  moreFields?: ComponentChildren;
  warnings?: string[];
  rows?(): Rows;
  children: ComponentChildren;
}

/** What the three analyses share: the moment, the progress, the download, and all that qualifies a result. */
export function Frame({
  bench,
  run,
  name,
  entries,
  progress,
  fields,
  moreFields,
  warnings = [],
  rows,
  children,
}: Props) {
  const { share, failure, isStopped, isCurrent, laterCommands } = progress;
  const takeNow = () => {
    // A slider that is moved next then acts at this very moment, and so shows in the result.
    if (bench.player.moving) bench.player.setPaused(true);
    const choose = () => bench.player.run === run && bench.choose({ at: `${run.time} s` });
    run.renewSnapshot().then(choose, choose);
  };
  // What is wrong with a moment that the reader has chosen must not be buried under a long result.
  const isOfMoment = (warning: string) => progress.at > 0 && warning.startsWith('at: ');
  const download = () => rows && save(`${stemOf(bench.name)}-${name}.csv`, textFile(csvOf(rows()), 'text/csv'));
  return (
    <div class="analysis">
      <div class="toolbar">
        {fields}
        <span class="picker">
          <ChoiceField {...{ bench, entries }} name="at" word="Operating point at" unit="s" usual="0 s" />
          <button type="button" class="plain" title="Pauses the run, and looks at its present moment" onClick={takeNow}>
            Now
          </button>
        </span>
      </div>
      {moreFields}
      <div role="alert" id={FAULTS_ID}>
        {[...entries.faults.values(), ...(failure === undefined ? [] : [inPlainWords(failure, FIELDS)])].map(
          (fault) => (
            <p class="remark" key={fault}>
              {fault}
            </p>
          ),
        )}
      </div>
      {(isStopped || failure !== undefined) && (
        <p class="toolbar">
          {isStopped && 'It was cancelled, so there is no result.'}
          <button type="button" class="plain" onClick={progress.retry}>
            Try again
          </button>
        </p>
      )}
      <div class="outcome">
        <JobStatus label="Working" share={share} stop={progress.stop} />
        <div class="findings" data-current={isCurrent} inert={!isCurrent}>
          {laterCommands > 0 && (
            <p class="caution">
              This leaves out {counted(laterCommands, 'live command')} after that moment, such as the move of a slider.
              Press Now to take in all that you have done.
            </p>
          )}
          {'snapshot' in run.origin && run.document.record === false && (
            <p class="caution">
              This snapshot lacks the commands before its time, so the result may be of another state.
            </p>
          )}
          {cautions(warnings.filter(isOfMoment))}
          {children}
          {cautions(warnings.filter((warning) => !isOfMoment(warning)))}
          {rows && (
            <button type="button" class="plain" onClick={(event) => isSecondClick(event) || download()}>
              Download CSV
            </button>
          )}
        </div>
      </div>
    </div>
  );
}
