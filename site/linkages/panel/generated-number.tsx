import type { Settings } from 'wheelwork';
import { type Path, valueAt, withValue } from '../../workbench/document/values';
import type { Board } from '../board';
import { constantOf, Refusal } from '../model/elements';
import { inBoardWords, OutlineRefusal } from '../model/faults';
import { numbersOf, setNumbers } from '../model/generated';
import type { Sketch } from '../model/sketch';
import { Value } from './value';

export interface ShapeProps {
  board: Board;
  name: string;
}

interface Props extends ShapeProps {
  label: string;
  unit: keyof typeof UNITS;
  /** Among the shape's numbers. */
  path: Path;
  /** In SI, for one that is left out. */
  otherwise?: unknown;
  range?: 'above 0' | '0 or more' | 'any';
  /** Mends what depends on it. */
  mended?(numbers: Settings): Settings;
}

const UNITS = {
  mm: { si: 'm', size: 1e-3, written: 'mm' },
  '°': { si: 'rad', size: Math.PI / 180, written: 'deg' },
  '': { si: '', size: 1, written: '' },
};

/** The edit that gives a shape other numbers. A refusal speaks of the field that has this label. */
export const renumbering =
  (name: string, label: string, change: (numbers: Settings) => Settings, unit: Props['unit'] = '') =>
  (sketch: Sketch) => {
    try {
      return setNumbers(sketch, name, change(numbersOf(sketch.document, name)));
    } catch (error) {
      if (!(error instanceof OutlineRefusal)) throw error;
      throw new Refusal(inBoardWords(error.fromCore, { label, unit: unit || undefined }), [name]);
    }
  };

/** One of the numbers from which the core makes a shape. */
export function GeneratedNumber({ board, name, label, unit, path, otherwise, range = 'above 0', mended }: Props) {
  const { document } = board.design;
  const { si, size, written } = UNITS[unit];
  const value = constantOf(document, valueAt(numbersOf(document, name), path) ?? otherwise, si) ?? 0;
  const change = (typed: number) => (numbers: Settings) => {
    const changed = withValue(numbers, path, written ? `${typed} ${written}` : typed) as Settings;
    return mended?.(changed) ?? changed;
  };
  return (
    <Value
      board={board}
      label={label}
      unit={unit}
      value={value / size}
      step={unit === '°' ? 5 : unit === '' || value > 5 * size ? 1 : undefined}
      range={range === 'any' ? undefined : range}
      edit={(sketch, typed) => renumbering(name, label, change(typed), unit)(sketch)}
    />
  );
}
