import type { Bench } from '../bench';
import { setValue } from '../document/edits';
import { type Path, withValue } from '../document/values';
import { Observable } from '../observable';
import type { Signal } from '../plots/signals';
import type { Run } from '../run/run';
import { MACHINE, PARAMETERS, renamedPlace, settingPathOf } from '../sweep/settings';
import { startFit } from './jobs';
import type { Data, Rows } from './log';
import type { Standing } from './solving';
import type { Trace } from './traces';
import { type Unknown, unknownsOf, writtenFor } from './unknowns';

const MOST_FREE = 30;

/** What a fit needs of the measured data. */
interface Measurements {
  readonly data: Data | undefined;
  tracesIn(run: Run): Trace[];
  runThrough(): unknown;
}

/** One fit, with what it was made from. */
export interface Attempt {
  document: object;
  rows: Rows;
  source: string;
  signals: Signal[];
  unknowns: Unknown[];
  standing?: Standing;
}

/** How a fit stands to the present document and data. */
export type Currency = 'current' | 'applied' | 'other document' | 'other data';

const texts = new WeakMap<object, string>();

/** The panel asks many times a second, and a document may be long. */
function jsonOf(document: object): string {
  const text = texts.get(document) ?? JSON.stringify(document);
  texts.set(document, text);
  return text;
}

const ownerOf = ([top, name]: Path): string =>
  top === 'parameters' ? PARAMETERS : top === 'elements' ? String(name) : MACHINE;

function valuesOf({ unknowns, standing }: Attempt): [Path, unknown][] {
  if (!standing) return [];
  return unknowns.map((one, index) => [
    one.path,
    writtenFor(one, standing.values[index] ?? 0, standing.errors?.[index]),
  ]);
}

/** What is to be fitted, and the latest fit. */
export class Fitting extends Observable {
  attempt: Attempt | undefined;
  fault: string | undefined;

  private ticked: Path[] = [];
  private end: (() => void) | undefined;
  private applied: object | undefined;

  constructor(
    private readonly bench: Bench,
    private readonly measured: Measurements,
  ) {
    super();
    bench.renamed.subscribe((rename) => {
      this.ticked = this.ticked.map((path) => renamedPlace(path, rename));
    });
  }

  get isRunning(): boolean {
    return this.end !== undefined;
  }

  /** The text's own document, which is ahead of the machine's while someone types. */
  private get document(): object | undefined {
    const { editor, player, standing } = this.bench;
    return (editor.outline?.value as object | undefined) ?? (standing === 'running' ? player.run?.document : undefined);
  }

  /** Those that are ticked, and that this machine has. */
  freeIn({ document, report }: Run): Unknown[] {
    const names = this.ticked.map((path) => settingPathOf({ path }));
    const owners = [...new Set(this.ticked.map(ownerOf))];
    return owners.flatMap((owner) => unknownsOf(document, report, owner)).filter(({ name }) => names.includes(name));
  }

  setFree({ name, path }: Unknown, isFree: boolean): void {
    const others = this.ticked.filter((other) => settingPathOf({ path: other }) !== name);
    this.ticked = isFree ? [...others, path] : others;
    this.fail(undefined);
  }

  currencyOf({ document, rows }: Attempt): Currency {
    const present = this.document && jsonOf(this.document);
    if (rows !== this.measured.data?.rows) return 'other data';
    if (this.applied && present === jsonOf(this.applied)) return 'applied';
    return present === jsonOf(document) ? 'current' : 'other document';
  }

  async start(): Promise<void> {
    const { bench, measured } = this;
    await bench.catchUp();
    const [{ run }, { data }, { document }] = [bench.player, measured, this];
    if (this.isRunning || !data) return;
    if (!run || !document || bench.standing !== 'running')
      return this.fail('The present text has no machine that runs. Mend it first.');
    const [unknowns, traces] = [this.freeIn(run), measured.tracesIn(run)];
    if (traces.length === 0) return this.fail('No column is a signal of this machine. Choose one first.');
    if (unknowns.length === 0) return this.fail('Tick at least one value for the fit to find.');
    if (unknowns.length > MOST_FREE) return this.fail(`A fit finds up to ${MOST_FREE} values. Tick fewer.`);
    const signals = traces.map(({ signal }) => signal);
    const attempt: Attempt = { document, rows: data.rows, source: data.log.file.name, signals, unknowns };
    const problem = {
      text: JSON.stringify(run.document),
      free: unknowns.map(({ name }) => name),
      traces: traces.map(({ signal: { path }, times, values }) => ({ path, times, values })),
    };
    Object.assign(this, { attempt, fault: undefined, applied: undefined });
    this.end = startFit(problem, {
      onAnswer: (standing) => {
        attempt.standing = standing;
        if (standing.errors) this.stop();
        else this.changed();
      },
      onFailure: (cause) => {
        Object.assign(this, { attempt: undefined, fault: cause });
        this.stop();
      },
    });
    this.changed();
  }

  /** The values so far stay. */
  stop(): void {
    this.end?.();
    this.end = undefined;
    this.changed();
  }

  clear(): void {
    Object.assign(this, { attempt: undefined, fault: undefined, applied: undefined, ticked: [] });
    this.stop();
  }

  /** Writes the values into the text, as one edit. */
  apply(): void {
    const { bench, attempt } = this;
    bench.finishTyping();
    if (!attempt || this.currencyOf(attempt) !== 'current') return;
    if (!bench.editor.outline) {
      this.fail('The text is too long to be changed here. Type the values under Text.');
      return;
    }
    const values = valuesOf(attempt);
    this.applied = values.reduce((whole, [path, value]) => withValue(whole, path, value) as object, attempt.document);
    bench.edit((outline) => values.flatMap(([path, value]) => setValue(outline, path, value)));
    this.measured.runThrough();
    this.changed();
  }

  private fail(fault: string | undefined): void {
    this.fault = fault;
    this.changed();
  }
}
