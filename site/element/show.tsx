import { render } from 'preact';
import type { Machine } from 'wheelwork';
import { Frame } from './frame';
import { Player } from './player';
import { followTheme } from './theme';

/** What the element needs of its content. */
export interface Shown {
  machine(): Machine | undefined;
  /** Takes in the element's attributes and its child as they are now. */
  update(): void;
  end(): void;
}

/** Fills an element's shadow root. */
export function show(host: HTMLElement, root: ShadowRoot): Shown {
  const ending = new AbortController();
  const player = new Player(host, ending.signal);
  root.replaceChildren();
  render(<Frame player={player} />, root);
  followTheme(root, player, ending.signal);
  return {
    machine: () => player.run?.machine,
    update: () => player.update(),
    end() {
      render(null, root);
      ending.abort();
    },
  };
}
