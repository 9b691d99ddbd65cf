import type { ComponentProps } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Machine, MachineDocument } from 'wheelwork';
import { messageOf } from '../format';
import { NumberField } from '../number-field';
import { inPlainWords } from '../refusal';
import { save } from '../save';
import { Modeller } from '../viewer/modeller';
import { ALLOWANCES, type Allowance, FIELDS, storedAs } from './allowances';
import { FILES, type FileKind, fileNameOf } from './files';
import { PartChoice, useParts } from './part-choice';
import './make.css';

interface Props {
  /** To check an allowance before it is stored. */
  core: { Machine: typeof Machine };
  /** Starts each file's name. */
  name: string;
  /** The document of the machine that is shown. */
  shown: MachineDocument;
  /** That document once the latest edit is in it. Rejects with the reason if there is none. */
  source(): Promise<MachineDocument>;
  /** In metres. */
  allowanceOf(setting: Allowance): number | undefined;
  /** With nothing, it takes the setting out of the document. */
  onAllowance(setting: Allowance, value: string | undefined): void;
}

const DURATION = 'Duration';
const USUAL_SECONDS = 5;
const DIGITS = 6;

type FieldProps = ComponentProps<typeof NumberField> & { unit: string; about: string };

function Field({ label, unit, about, ...field }: FieldProps) {
  return (
    <div class="make-field">
      <span aria-hidden="true">{label}</span>
      <NumberField label={`${label} (${unit})`} {...field} />
      <span aria-hidden="true">{unit}</span>
      <small>{about}</small>
    </div>
  );
}

/** Downloads of any machine's model and parts, with the allowances for making them. */
export function MakePanel({ core, name, shown, source, allowanceOf, onAllowance }: Props) {
  const modeller = useMemo(() => new Modeller(), []);
  useEffect(() => () => modeller.dispose(), []);
  const [seconds, setSeconds] = useState(USUAL_SECONDS);
  const [making, setMaking] = useState<FileKind>();
  const [failure, setFailure] = useState<{ cause: string; of: MachineDocument }>();
  const [wanted, setWanted] = useState<string>();
  const parts = useParts(shown);
  const part = parts.find((each) => each === wanted);
  const latest = useRef(shown);
  latest.current = shown;

  const fail = (cause: string) => setFailure({ cause, of: latest.current });
  const attempt = (act: () => void) => {
    setFailure(undefined);
    try {
      act();
      return true;
    } catch (error) {
      fail(messageOf(error));
      return false;
    }
  };
  const time = (typed: number) => {
    if (!(typed > 0)) throw new Error(`${DURATION}: it must be above 0\u00a0s.`);
    setSeconds(typed);
  };

  const download = async (kind: FileKind) => {
    setMaking(kind);
    setFailure(undefined);
    try {
      const options = { format: kind.format, part, animate: kind.isAnimated ? seconds : undefined };
      const bytes = await modeller.ask('file', await source(), options);
      save(fileNameOf(name, part, kind), new Blob([bytes], { type: kind.mediaType }));
    } catch (error) {
      fail(
        `No ${kind.label} was made. ${inPlainWords(messageOf(error), { ...FIELDS, animate: { label: DURATION, unit: 's' } })}`,
      );
    }
    setMaking(undefined);
  };
  const stop = () => {
    modeller.stop();
    setMaking(undefined);
  };

  const allowanceField = (setting: Allowance) => {
    const { label, about, unset } = ALLOWANCES[setting];
    const metres = allowanceOf(setting);
    return (
      <Field
        key={setting}
        label={label}
        about={about}
        unit="mm"
        value={metres && Number((1000 * metres).toPrecision(DIGITS))}
        step={0.05}
        onChange={(typed) => attempt(() => onAllowance(setting, storedAs(core, setting, typed)))}
        empty={{ placeholder: unset, onEmpty: () => attempt(() => onAllowance(setting, undefined)) }}
      />
    );
  };

  return (
    <div class="make">
      <div class="make-files">
        <PartChoice parts={parts} chosen={part} onChange={(choice) => attempt(() => setWanted(choice))} />
        {Object.entries(FILES).map(([purpose, kinds]) => (
          <fieldset key={purpose} class="actions" aria-label={purpose}>
            <span aria-hidden="true">{purpose}</span>
            {kinds.map((kind) => (
              <button
                type="button"
                key={kind.label}
                title={kind.about}
                aria-disabled={making !== undefined}
                // A double click is one download.
                onClick={({ detail }) => making || detail > 1 || download(kind)}
              >
                {kind.label}
              </button>
            ))}
          </fieldset>
        ))}
      </div>
      <div class="make-fields">
        {(Object.keys(ALLOWANCES) as Allowance[]).map(allowanceField)}
        <Field
          label={DURATION}
          unit="s"
          about="Of the animated GLB, from the start"
          value={seconds}
          step={1}
          onChange={(typed) => attempt(() => time(typed))}
        />
      </div>
      <div class="make-news" role="status">
        {failure?.of === shown && <p class="remark">{failure.cause}</p>}
        {making && (
          <p>
            Making the file…{' '}
            <button type="button" onClick={stop}>
              Stop
            </button>
          </p>
        )}
      </div>
      <p class="footnote">
        The allowances are kept in the document. They change the parts, and never the motion. GLB is in metres, and 3MF,
        STL, DXF and SVG are in millimetres.
      </p>
    </div>
  );
}
