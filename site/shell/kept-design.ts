import type { MachineDocument } from 'wheelwork';
import { sameDesign } from './documents';
import { isLink } from './link';
import type { Notice } from './notice';
import type { Adopt } from './replay';

const FORMAT = 1;
const MOST_EARLIER = 20;

const FAULTS = {
  unstored: 'This browser does not store your design, so a reload would lose it. Share makes a link to it.',
  newer: 'A newer Wheelwork has kept a design in this browser. It is left as it is, so changes here are not kept.',
  unfit: 'A design that was kept in this browser is not one that this page can show.',
};

const RESTORED = 'Your changes from last time are back. “Built-in design”, further down, sets them aside.';

interface Shelf {
  /** What the page opens with. */
  current?: MachineDocument;
  /** Designs that have given way to another, the latest first. */
  earlier: MachineDocument[];
}

export interface KeptDesignOptions {
  /** The page's folder, such as "clock". */
  page: string;
  /** The page's documents before any edit. It starts with the first. */
  builtIns: [MachineDocument, ...MachineDocument[]];
  /** The same as for a link, so a kept design is checked as strictly. */
  adopt: Adopt;
}

const isDocument = (value: unknown): value is MachineDocument =>
  (value as MachineDocument | null)?.elements instanceof Object;

/** Keeps a page's design in the browser's storage, as the document that it starts from. */
export class KeptDesign {
  /** Why the design is not kept, or a kept one is not shown. */
  fault?: string;
  /** Nothing while the page shows a link's machine. */
  private shown?: MachineDocument;
  private shelf: Shelf = { earlier: [] };
  private readonly key: string;

  constructor(private readonly options: KeptDesignOptions) {
    this.key = `wheelwork.design.${options.page}`;
    this.shown = options.builtIns[0];
    this.read();
  }

  get showsBuiltIn(): boolean {
    return this.shown !== undefined && this.isBuiltIn(this.shown);
  }

  get showsOwn(): boolean {
    return this.shown !== undefined && !this.isBuiltIn(this.shown);
  }

  /** The reader's own designs, but for the one on the page. */
  get others(): MachineDocument[] {
    const { current, earlier } = this.shelf;
    return [...(current ? [current] : []), ...earlier].filter((each) => !this.isBuiltIn(each) && !this.isShown(each));
  }

  /** Puts the kept design on the page. Call it once, when the page is ready to adopt one. Gives what to say of it. */
  restore(): Notice | undefined {
    const { current } = this.shelf;
    if (!current || this.isShown(current) || !this.show(current) || !this.showsOwn) return undefined;
    return { text: RESTORED, tone: 'news', holds: () => this.shown === current };
  }

  /** Call it after each edit. It replaces the design that was edited, and sets any other aside. */
  keep(document: MachineDocument): void {
    this.read();
    this.write(document, this.others);
    this.shown = document;
  }

  /** For a link's machine, which is not kept until the reader edits it. */
  adoptShared(document: MachineDocument, recorded?: MachineDocument): boolean {
    if (!this.options.adopt(document, recorded)) return false;
    this.shown = undefined;
    return true;
  }

  /** Shows another design, and sets the reader's own aside. */
  startFrom(document = this.options.builtIns[0]): void {
    const own = this.own();
    this.read();
    const aside = [...own, ...this.others];
    if (this.show(document)) this.write(document, aside);
  }

  /** Shows the latest of the other designs. The one on the page goes last, so that each has its turn. */
  bringBack(): void {
    const own = this.own();
    this.read();
    const [next, ...rest] = this.others;
    if (!next) return;
    if (this.show(next)) this.write(next, [...rest, ...own]);
    else {
      this.write(this.shown, [...rest, next]);
      this.fault ??= FAULTS.unfit;
    }
  }

  private own(): MachineDocument[] {
    return this.shown && this.showsOwn ? [this.shown] : [];
  }

  private isShown(document: MachineDocument): boolean {
    return this.shown !== undefined && sameDesign(document, this.shown);
  }

  private isBuiltIn(document: MachineDocument): boolean {
    return this.options.builtIns.some((each) => sameDesign(each, document));
  }

  private show(document: MachineDocument): boolean {
    try {
      if (this.options.adopt(document)) {
        this.shown = document;
        return true;
      }
    } catch {
      // A page may throw at a document that is nothing like its own.
    }
    this.fault ??= FAULTS.unfit;
    return false;
  }

  // Before each writing too, since another tab may have kept a design meanwhile.
  private read(): void {
    if (this.fault === FAULTS.unstored) return;
    try {
      const { format, current, earlier } = JSON.parse(localStorage.getItem(this.key) ?? '{}');
      if (format > FORMAT) this.fault = FAULTS.newer;
      if (format !== FORMAT) return;
      this.shelf = { current: isDocument(current) ? current : undefined, earlier: earlier.filter(isDocument) };
    } catch {
      // Storage that is blocked or damaged holds no design.
    }
  }

  private write(current: MachineDocument | undefined, aside: MachineDocument[]): void {
    const earlier = aside.filter((each) => !current || !sameDesign(each, current)).slice(0, MOST_EARLIER);
    this.shelf = { current, earlier };
    // A reload would open the link again, in place of this design.
    if (current && isLink(location.hash)) history.replaceState(null, '', location.pathname + location.search);
    if (this.fault === FAULTS.newer) return;
    try {
      localStorage.setItem(this.key, JSON.stringify({ format: FORMAT, ...this.shelf }));
      this.fault = undefined;
    } catch {
      this.fault = FAULTS.unstored;
    }
  }
}
