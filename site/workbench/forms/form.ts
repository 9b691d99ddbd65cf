import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Change } from '../document/edits';
import type { Result } from '../document/evaluation';
import type { Outline } from '../document/outline';
import type { Problem } from '../document/problems';
import type { Rename } from '../document/renames';
import type { Path } from '../document/values';
import type { Named } from '../parts/inputs';
import type { Schema } from '../schema';

/** What the fields of one form share. */
export interface Form {
  /** Where the names of elements come from. */
  document: unknown;
  /** The last document that the core took. */
  accepted?: unknown;
  problems: Problem[];
  /** Undefined removes the value. */
  set(path: Path, value: unknown): void;
  /** What the formula at a path comes to, if it is constant. It `mayChange` if it reads a live parameter. */
  resultOf?(formula: string, path: Path): (Result & { mayChange?: boolean }) | undefined;
}

/** A form of the bench's text: of the whole document, or of an assembly's definition. */
export interface EditedForm extends Form {
  /** All that holds a name follows the `renames`. */
  edit(changesOf: (outline: Outline) => Change[], renames?: Rename[]): void;
}

export const FormContext = createContext<Form>({ document: {}, problems: [], set() {} });
export const useForm = (): Form => useContext(FormContext);
/** For use inside a `DocumentForm`. */
export const useEditedForm = () => useForm() as EditedForm;

/** What each kind of control takes. */
export interface ControlProps extends Named {
  /** Names the control and its parts for those who cannot see where it stands. */
  title: string;
  schema: Schema;
  path: Path;
  value: unknown;
}

export interface FieldProps {
  name: string;
  schema: Schema;
  path: Path;
  value: unknown;
  required?: boolean;
}

export interface FieldsProps extends Pick<ControlProps, 'schema' | 'path' | 'value'> {
  omit?: string[];
}

/** Whether a problem lies at this path or under it. */
export const liesUnder = ({ path: its }: Problem, path: Path): boolean =>
  path.every((step, index) => its[index] === String(step));

export const isRefusedAt = ({ problems }: Form, path: Path): boolean =>
  problems.some((problem) => problem.severity === 'error' && liesUnder(problem, path));
