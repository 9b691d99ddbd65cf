import type { MachineDocument } from 'wheelwork';
import { constantOf, ofKind } from '../model/elements';

// These hold no state of their own, and do not care how many turns a body has made.
const TIMELESS = ['body', 'pin', 'slider', 'rod', 'coil', 'drive', 'force', 'torque', 'drag', 'signal'];
const REMEMBERS = /"(table|sine|curve)":|"=[^"]*\b(time|angle|work|lost)\b|"slack":true/;

/** The time of one turn of the slowest motor that turns a pin at a steady speed. */
export function turnOf(document: MachineDocument): number | undefined {
  const turns = ofKind(document, 'drive')
    .filter(([, { on }]) => document.elements[String(on)]?.kind === 'pin')
    .map(([, { speed }]) => (2 * Math.PI) / Math.abs(constantOf(document, speed, 'rad/s') ?? 0))
    .filter(Number.isFinite);
  return turns.length > 0 ? Math.max(...turns) : undefined;
}

/** For a linkage that one motor guides wholly, so that any pose of its cycle is as good a start as another. */
export function periodOf(document: MachineDocument, freedoms: number): number | undefined {
  const elements = Object.values(document.elements);
  const isTimeless =
    elements.every(
      ({ kind, speed, velocity }) => TIMELESS.includes(kind) && !(kind === 'body' && (speed || velocity)),
    ) &&
    !document.script?.length &&
    !REMEMBERS.test(JSON.stringify(elements));
  return isTimeless && freedoms === 1 && ofKind(document, 'drive').length === 1 ? turnOf(document) : undefined;
}
