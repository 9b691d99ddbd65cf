import { render } from 'preact';

// The part of Pagefind's interface that is used here.
interface Section {
  meta: { page: string; title: string };
  url: string;
  /** HTML, with the page's text escaped and the words found in <mark>. */
  excerpt: string;
}

interface Pagefind {
  options(options: { baseUrl: string; excerptLength: number }): Promise<void>;
  search(words: string): Promise<{ results: { data(): Promise<Section> }[] }>;
}

const MOST_SECTIONS = 15;

async function loadPagefind(manual: URL): Promise<Pagefind> {
  const pagefind: Pagefind = await import(/* @vite-ignore */ `${manual}pagefind/pagefind.js`);
  await pagefind.options({ baseUrl: manual.pathname, excerptLength: 18 });
  return pagefind;
}

/** For a word that is nowhere, Pagefind falls back on any word that it starts with, be that one letter. */
function matches({ excerpt }: Section, words: string): boolean {
  const marked = [...excerpt.matchAll(/<mark>(.*?)<\/mark>/g)]
    .map(([, word]) => word)
    .join(' ')
    .toLowerCase();
  return (words.toLowerCase().match(/[\p{L}\d]+/gu) ?? []).some((word) => marked.includes(word.slice(0, 3)));
}

function Found({ meta: { page, title }, url, excerpt }: Section) {
  return (
    <li key={url}>
      <a href={url}>
        <strong>{title === page ? title : `${page} › ${title}`}</strong>
        <span dangerouslySetInnerHTML={{ __html: excerpt }} />
      </a>
    </li>
  );
}

/** Makes the masthead's field search the manual as one types. The index loads with the first letter. */
export function offerSearch(form: HTMLFormElement): void {
  const field = form.querySelector('input') as HTMLInputElement;
  const panel = form.querySelector('.search-results') as HTMLElement;
  const status = panel.querySelector('p') as HTMLElement;
  const list = panel.querySelector('ul') as HTMLElement;
  let pagefind: Promise<Pagefind> | undefined;
  let searching: Promise<void> | undefined;

  async function search(): Promise<void> {
    const words = field.value.trim();
    panel.hidden = !words;
    if (!words) return;
    if (!pagefind) status.textContent = 'Searching…';
    pagefind ??= loadPagefind(new URL(form.dataset.manual ?? '', location.href));
    try {
      const { results } = await (await pagefind).search(words);
      const found = await Promise.all(results.slice(0, MOST_SECTIONS).map((result) => result.data()));
      if (words !== field.value.trim()) return;
      const sections = found.filter((section) => matches(section, words));
      status.textContent = `${sections.length > 0 ? 'The best' : 'No'} matches for “${words}”`;
      render(sections.map(Found), list);
    } catch {
      status.textContent = 'The search could not load. Reload the page to try again.';
      render(null, list);
    }
  }

  field.addEventListener('input', () => {
    searching = search();
  });
  field.addEventListener('click', () => {
    panel.hidden = !field.value.trim();
  });
  form.addEventListener('submit', async (event) => {
    event.preventDefault();
    await (panel.hidden ? search() : searching);
    if (!panel.hidden) list.querySelector('a')?.click();
  });
  form.addEventListener('keydown', (event) => {
    const stops = [field, ...list.querySelectorAll('a')];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      event.preventDefault();
      panel.hidden = !field.value.trim();
      stops[stops.indexOf(event.target as HTMLInputElement) + step]?.focus();
    } else if (event.key === 'Escape') {
      field.focus();
      panel.hidden = true;
    }
  });
  for (const type of ['click', 'focusin']) {
    addEventListener(type, ({ target }) => {
      // A result on this very page loads no other, so its click must close the list too.
      const chosen = type === 'click' && list.contains(target as Node);
      if (chosen || !(target instanceof Node && form.contains(target))) panel.hidden = true;
    });
  }
}
