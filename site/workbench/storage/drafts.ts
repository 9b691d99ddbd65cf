import { membersOf, textOf } from '../document/values';
import { readView, type View } from '../view';

const FORMAT = 1;
const PREFIX = 'wheelwork.draft.';
// A draft's measured data has a key of its own, so that it is not written again with each change of the text.
const DATA_PREFIX = 'wheelwork.measured.';
// Browsers store about five million characters for a site, and texts must find room too.
const MOST_DATA_CHARACTERS = 3_000_000;

type Fault = 'full' | 'blocked';

export interface Draft {
  name: string;
  text: string;
  view: View;
}

export interface Entry {
  id: string;
  /** As it is stored. */
  raw: string;
  /** Nothing if this release cannot read it. */
  draft?: Draft;
  savedAt: number;
  /** The browser would not store it, so it ends with this tab. */
  onlyHere: boolean;
}

function readEntry(id: string, raw: string, onlyHere: boolean): Entry {
  const unreadable = { id, raw, savedAt: 0, onlyHere };
  try {
    const { format, name, text, view, saved } = membersOf(JSON.parse(raw));
    if (format !== FORMAT || typeof text !== 'string') return unreadable;
    const draft = { name: textOf(name), text, view: readView(view) };
    return { ...unreadable, draft, savedAt: Date.parse(textOf(saved)) || 0 };
  } catch {
    return unreadable;
  }
}

/** The drafts of this browser. Each has a key of its own, so a tab never rewrites another's. */
export class Drafts {
  private lastFault: Fault | undefined;
  private readonly onlyHere = new Map<string, string>();
  /** What this tab last read or wrote, by which it knows another tab's writing. */
  private readonly known = new Map<string, string>();

  /** @param storage Even asking for the storage throws where it is blocked. */
  constructor(private readonly storage: () => Storage) {}

  /** Why a draft could not be stored, for as long as any is not. */
  get fault(): Fault | undefined {
    return this.onlyHere.size > 0 ? this.lastFault : undefined;
  }

  isStored(id: string): boolean {
    return !this.onlyHere.has(id) && this.stored(id) !== undefined;
  }

  /** The latest first. */
  list(): Entry[] {
    const ids = new Set([...this.storedIds(), ...this.onlyHere.keys()]);
    return [...ids].flatMap((id) => this.entry(id) ?? []).sort((one, other) => other.savedAt - one.savedAt);
  }

  open(id: string): Draft | undefined {
    const entry = this.entry(id);
    if (entry?.draft && !entry.onlyHere) this.known.set(id, entry.raw);
    return entry?.draft;
  }

  /** Returns the draft's id, which is a new one if it had none or another tab has changed its text. */
  save(id: string | undefined, draft: Draft): string {
    const key = id !== undefined && !this.changedElsewhere(id) ? id : newId();
    this.write(key, draft, Date.now());
    return key;
  }

  /**
   * Looking at a machine is no work on it: the draft keeps its time, and is neither forked nor brought back. What
   * another tab has chosen stays, unless `change` names it.
   */
  changeView(id: string, change: Partial<View>): void {
    const { draft, savedAt = 0 } = this.entry(id) ?? {};
    if (draft && !this.changedElsewhere(id)) this.write(id, { ...draft, view: { ...draft.view, ...change } }, savedAt);
  }

  remove(id: string): void {
    this.onlyHere.delete(id);
    this.keepData(id, undefined);
    if (this.stored(id) !== undefined) this.storage().removeItem(PREFIX + id);
  }

  /** The measured data that is kept with a draft, as it is stored. */
  dataOf(id: string): string | undefined {
    return this.stored(id, DATA_PREFIX);
  }

  /** Returns whether there was room. If not, the draft has no data, and not that which it had before. */
  keepData(id: string, data: string | undefined): boolean {
    try {
      this.storage().removeItem(DATA_PREFIX + id);
      if (data === undefined) return true;
      const used = this.storedIds(DATA_PREFIX).reduce((sum, other) => sum + (this.dataOf(other)?.length ?? 0), 0);
      if (!this.isStored(id) || used + data.length > MOST_DATA_CHARACTERS) return false;
      this.storage().setItem(DATA_PREFIX + id, data);
      return true;
    } catch {
      return false;
    }
  }

  private write(id: string, draft: Draft, savedAt: number): void {
    const raw = JSON.stringify({ format: FORMAT, saved: new Date(savedAt).toISOString(), ...draft });
    try {
      this.storage().setItem(PREFIX + id, raw);
      this.known.set(id, raw);
      this.onlyHere.delete(id);
    } catch (error) {
      this.onlyHere.set(id, raw);
      this.lastFault = error instanceof DOMException && error.name === 'QuotaExceededError' ? 'full' : 'blocked';
    }
  }

  private changedElsewhere(id: string): boolean {
    const [now, then] = [this.stored(id), this.known.get(id)];
    if (now === undefined || now === then) return false;
    const textIn = (raw = '') => readEntry(id, raw, false).draft?.text;
    return then === undefined || textIn(now) !== textIn(then);
  }

  private entry(id: string): Entry | undefined {
    const raw = this.onlyHere.get(id) ?? this.stored(id);
    return raw === undefined ? undefined : readEntry(id, raw, this.onlyHere.has(id));
  }

  private stored(id: string, prefix = PREFIX): string | undefined {
    try {
      return this.storage().getItem(prefix + id) ?? undefined;
    } catch {
      return undefined;
    }
  }

  private storedIds(prefix = PREFIX): string[] {
    try {
      const storage = this.storage();
      const keys = Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? '');
      return keys.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
    } catch {
      return [];
    }
  }
}

// randomUUID is missing on a page that is served over plain HTTP, as in a classroom.
const newId = (): string => crypto.getRandomValues(new BigUint64Array(1)).join('');
