import programs from 'virtual:programs';
import { loadSecondModule } from 'wheelwork/second-module';
import { messageOf } from '../../shell/format';

/** A line of the program's, or its end. */
export type Printed = { line: string } | { failure?: string };

const tell = (printed: Printed) => postMessage(printed);

/** A value, as Node prints the short ones that the manual's programs give. */
function show(value: unknown, nested = false): string {
  if (typeof value === 'string') return nested ? `'${value}'` : value;
  if (Array.isArray(value)) return value.length ? `[ ${value.map((item) => show(item, true)).join(', ')} ]` : '[]';
  return value instanceof Object ? JSON.stringify(value) : String(value);
}

console.log = (...values) => tell({ line: values.map((value) => show(value)).join(' ') });

self.onmessage = async ({ data: number }: MessageEvent<number>) => {
  try {
    // The npm package, for which the programs are written, has the whole core from the start.
    await Promise.all([import('wheelwork'), loadSecondModule()]);
    await programs[number]?.();
    tell({});
  } catch (error) {
    tell({ failure: messageOf(error) });
  }
};
