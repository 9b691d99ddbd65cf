import type { Bench } from '../bench';
import { EXAMPLES } from '../gallery';
import { readView } from '../view';

/**
 * An example or a link is no draft until its text is changed, so its tab and choices are kept in its entry of the
 * browser's history. An example that has none there opens with its own.
 */
export function keepChoices(bench: Bench): void {
  let opened = bench.opened;
  bench.subscribe(() => {
    if (opened === bench.opened) return;
    opened = bench.opened;
    const id = new URLSearchParams(location.search).get('example');
    const example = EXAMPLES.find((one) => one.id === id && one.text === bench.editor.text);
    const stored = history.state?.draft === undefined ? (history.state?.looks ?? example?.opens) : undefined;
    if (!stored) return;
    const { tab, choices } = readView(stored);
    bench.view = { ...bench.view, tab, choices };
  });
  bench.work.subscribe(() => {
    const { tab, choices } = bench.view;
    const looks = { tab, choices };
    if (history.state?.draft !== undefined || JSON.stringify(looks) === JSON.stringify(history.state?.looks ?? {}))
      return;
    history.replaceState({ ...history.state, looks }, '');
  });
}
