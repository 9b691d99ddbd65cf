import type { MachineDocument } from 'wheelwork';
import { NumberField } from '../../shell/number-field';
import type { Board } from '../board';
import { Refusal } from '../model/elements';
import type { Sketch } from '../model/sketch';

interface Props {
  board: Board;
  label: string;
  unit: string;
  /** In that unit. Nothing for one that varies as the machine runs. */
  value: number | undefined;
  step?: number;
  /** Without one it may be negative. */
  range?: 'above 0' | '0 or more';
  edit(sketch: Sketch, value: number): MachineDocument;
}

const DIGITS = 6;
// Past this the page could no longer draw or follow the machine.
const LARGEST = 1e9;

/** A number of the document, with its label and unit. */
export function Value({ board, label, unit, value, step, range, edit }: Props) {
  const change = (typed: number) =>
    board.set((sketch) => {
      if (range && !(range === 'above 0' ? typed > 0 : typed >= 0)) throw new Refusal(`${label}: it must be ${range}.`);
      if (Math.abs(typed) > LARGEST) throw new Refusal(`${label}: ${typed} ${unit} is too large.`);
      return edit(sketch, typed);
    }, label);
  const shown = Math.abs(value ?? 0) < 1e-9 ? 0 : Number(value?.toPrecision(DIGITS));
  return (
    <div class="value">
      <span aria-hidden={value !== undefined}>{label}</span>
      {value === undefined ? (
        <small>varies; set it in the workbench</small>
      ) : (
        <>
          <NumberField
            label={unit ? `${label} (${unit})` : label}
            value={shown}
            step={step ?? 10 ** (Math.floor(Math.log10(Math.abs(shown) || 10)) - 1)}
            min={range ? 0 : -LARGEST}
            onChange={change}
          />
          <span class="unit" aria-hidden="true">
            {unit}
          </span>
        </>
      )}
    </div>
  );
}
