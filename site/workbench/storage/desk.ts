import { messageOf } from '../../shell/format';
import { isLink, unpackLink } from '../../shell/link';
import type { Bench } from '../bench';
import { loadCore } from '../core';
import { documentText } from '../document/layout';
import { embedNamed, isCsvName, readCsv } from '../document/tables';
import { type Measured, measuredOf } from '../fit/measured';
import { EXAMPLES, type Example } from '../gallery';
import { Observable } from '../observable';
import { digits } from '../units';
import { PLAIN_VIEW, readView, type View } from '../view';
import { Drafts } from './drafts';
import { contentsOf } from './files';

const BLANK = documentText({ format: 1, name: 'New machine', elements: {} });

export const addressOf = ({ id }: Example): string => `?example=${encodeURIComponent(id)}`;

/** Where documents come from and are kept: examples, links, files and drafts, and the page's address for each. */
export class Desk extends Observable {
  readonly drafts = new Drafts(() => localStorage);
  /** Nothing while the document is an example or a link that has not been changed. */
  draftId: string | undefined;
  /** Stays until it is dismissed, or another document is opened. */
  note: string | undefined;

  /** As it was opened, or last stored. */
  private kept = { text: '', view: PLAIN_VIEW };
  private openings = 0;
  private readonly measured: Measured;

  constructor(private readonly bench: Bench) {
    super();
    bench.work.subscribe(() => this.keep());
    this.measured = measuredOf(bench);
    this.measured.work.subscribe((isByUser) => {
      if (this.draftId !== undefined) this.keepData();
      else if (isByUser && this.measured.log) this.store();
    });
    addEventListener('popstate', () => this.followAddress());
    addEventListener('storage', () => this.changed());
    document.addEventListener('visibilitychange', () => bench.finishTyping());
    addEventListener('beforeunload', (event) => {
      bench.finishTyping();
      if (this.drafts.fault) event.preventDefault();
    });
  }

  /** Opens what the address names. A bare one gives this tab's draft, else the latest, else the first example. */
  async followAddress(): Promise<void> {
    const [fragment, state] = [location.hash, history.state];
    const id = new URLSearchParams(location.search).get('example');
    const example = EXAMPLES.find((one) => one.id === id);
    // What is still unsaved belongs to the entry of the history that has just been left.
    this.leave();
    if (isLink(fragment)) return this.followLink(fragment);
    if (example) this.showExample(example);
    else if (state?.blank) this.show(BLANK, PLAIN_VIEW);
    else this.showLatest(state?.draft);
    if (id !== null && !example) this.tell(`There is no example called “${id}”.`);
  }

  openExample(example: Example): void {
    this.goTo(addressOf(example));
    this.showExample(example);
  }

  openBlank(): void {
    this.goTo(location.pathname, { blank: true });
    this.show(BLANK, PLAIN_VIEW);
  }

  openDraft(id: string): void {
    this.goTo(location.pathname, { draft: id });
    this.showLatest(id);
  }

  /** Documents and snapshots, and then the CSV files that the open document names. */
  async openFiles(files: File[]): Promise<void> {
    for (const file of files) if (!isCsvName(file.name)) await this.openFile(file);
    for (const file of files) if (isCsvName(file.name)) await this.embed(file);
  }

  private async embed(file: File): Promise<void> {
    try {
      const [csv] = await Promise.all([readCsv(file), loadCore()]);
      const { outline } = this.bench.editor;
      const changes = outline ? embedNamed(outline, csv) : [];
      if (changes.length > 0) this.bench.edit(() => changes);
      else
        this.tell(
          `The document does not name ${file.name}. To show it as measured data, drop it on a plot. To make a table of it, open an element, and drop it on one of its signals or press CSV there.`,
        );
    } catch (error) {
      this.tell(messageOf(error));
    }
  }

  private async openFile(file: File): Promise<void> {
    try {
      const { text, snapshot } = await contentsOf(file);
      this.goTo(location.pathname);
      const twin = this.drafts.list().find(({ draft }) => draft?.text === text.replace(/\r\n?/g, '\n'));
      const arrival = this.show(text, (twin && this.drafts.open(twin.id)?.view) ?? PLAIN_VIEW, twin?.id, { snapshot });
      this.store();
      arrival.then(() => {
        const note = this.bench.player.run?.snapshotNote;
        if (note) this.tell(note);
      });
    } catch (error) {
      this.tell(`${file.name} was not opened: ${messageOf(error)}`);
    }
  }

  removeDraft(id: string): void {
    this.drafts.remove(id);
    // The text stays open, and becomes a draft again with its next change.
    if (id === this.draftId) this.draftId = undefined;
    else if (this.drafts.fault && this.draftId !== undefined) this.store();
    if (this.measured.lacksRoom) this.keepData();
    this.changed();
  }

  tell(note: string | undefined): void {
    this.note = note;
    this.changed();
  }

  private async followLink(fragment: string): Promise<void> {
    const opening = ++this.openings;
    try {
      const { document, time, hash, snapshot, view, note } = await unpackLink(fragment);
      if (opening !== this.openings) return;
      const arrival = this.show(documentText(document), readView(view), undefined, { snapshot, time });
      this.tell(note);
      arrival.then((arrived) => arrived && this.compare(hash, time));
    } catch (error) {
      if (this.kept.text === '') this.showLatest();
      this.tell(messageOf(error));
    }
  }

  private compare(hash: string | undefined, time: number): void {
    const { player } = this.bench;
    const at = `Replayed to ${digits(time)} s`;
    if (hash !== undefined && hash !== player.run?.state.hash) {
      player.say({ text: `${at}, but not to the very state that was shared.`, tone: 'warning' });
    } else {
      const same = hash === undefined ? '' : ', the very state that was shared';
      player.say({ text: `${at}${same}. Play goes on, and Reset shows it from the start.`, tone: 'news' });
    }
  }

  private showExample({ text, plots, duration, speed = 1, units, measured }: Example): void {
    this.show(text, { plots, duration, speed, units: { ...PLAIN_VIEW.units, ...units } });
    if (measured) this.measured.openSample(measured, plots);
  }

  private showLatest(wanted?: string): void {
    const readable = this.drafts.list().filter(({ draft }) => draft);
    const id = (readable.find((entry) => entry.id === wanted) ?? readable[0])?.id;
    const draft = id === undefined ? undefined : this.drafts.open(id);
    if (draft) this.show(draft.text, draft.view, id);
    else if (EXAMPLES[0]) this.showExample(EXAMPLES[0]);
    if (draft) history.replaceState({ draft: id }, '');
  }

  private show(text: string, view: View, draftId?: string, from?: Parameters<Bench['open']>[2]): Promise<boolean> {
    this.openings++;
    const arrival = this.bench.open(text, view, from);
    this.measured.open(draftId === undefined ? undefined : this.drafts.dataOf(draftId));
    Object.assign(this, { draftId, note: undefined, kept: { text: this.bench.editor.text, view } });
    this.changed();
    return arrival;
  }

  private leave(): void {
    const [address, state] = [location.href, history.state];
    this.bench.finishTyping();
    history.replaceState(state, '', address);
  }

  private goTo(address: string, state: object | null = null): void {
    this.bench.finishTyping();
    history.pushState(state, '', address);
  }

  private keep(): void {
    const { editor, view } = this.bench;
    if (editor.text !== this.kept.text) {
      this.store();
    } else if (this.draftId !== undefined) {
      const changes = Object.entries(view).filter(([key, value]) => value !== this.kept.view[key as keyof View]);
      this.drafts.changeView(this.draftId, Object.fromEntries(changes));
      this.kept.view = view;
      this.changed();
    }
  }

  private store(): void {
    const { name, editor, view } = this.bench;
    const id = this.drafts.save(this.draftId, { name, text: editor.text, view });
    if (this.draftId !== undefined && id !== this.draftId) {
      this.note = 'Another tab has changed this draft, so your version is now a draft of its own. Both are kept.';
    }
    if (id !== this.draftId || history.state?.draft !== id) history.replaceState({ draft: id }, '', location.pathname);
    const isNew = id !== this.draftId;
    Object.assign(this, { draftId: id, kept: { text: editor.text, view } });
    if (isNew) this.keepData();
    this.changed();
  }

  private keepData(): void {
    const { draftId, drafts, measured } = this;
    if (draftId !== undefined) measured.noteRoom(drafts.keepData(draftId, measured.stored));
  }
}
