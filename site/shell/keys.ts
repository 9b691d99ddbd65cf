export interface KeyBinding {
  press(event: KeyboardEvent): void;
  /** Also called, with no event, when the page loses the keyboard while the key is down. */
  release?(event?: KeyboardEvent): void;
  /** Whether holding the key presses it again and again. */
  repeats?: boolean;
}

/** By `KeyboardEvent.key`, with letters in lower case. Arrows may have "Shift+" before them. */
export type KeyMap = Record<string, KeyBinding>;

function nameOf({ key, shiftKey }: KeyboardEvent): string {
  if (key.length === 1) return key.toLowerCase();
  return shiftKey && key.startsWith('Arrow') ? `Shift+${key}` : key;
}

function belongsToControl({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof HTMLElement)) return false;
  if (target.closest('dialog')) return true;
  if (target.matches('input[type=range]')) return key.startsWith('Arrow');
  if (target.matches('button, summary, input[type=checkbox]')) return key === ' ';
  return target.isContentEditable || target.matches('input, textarea, select');
}

// Many keyboards need AltGr for the square brackets.
const isShortcut = (event: KeyboardEvent): boolean =>
  (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState('AltGraph');

/** For a part of a page that has keys of its own. The page's keys do not hear one that acts. */
export function pressAmong(keys: KeyMap, event: KeyboardEvent): void {
  const binding = keys[nameOf(event)];
  if (!binding || isShortcut(event) || belongsToControl(event)) return;
  event.preventDefault();
  event.stopPropagation();
  if (!event.repeat || binding.repeats) binding.press(event);
}

/** Acts on the keys that `activeKeys` offers at that moment, and leaves the rest to the browser. */
export function listenToKeys(activeKeys: () => KeyMap, signal: AbortSignal, beforeKey?: () => void): void {
  // By physical key, because Shift may change a key's name between down and up.
  const held = new Map<string, KeyBinding>();

  const press = (event: KeyboardEvent) => {
    if (isShortcut(event)) return;
    if (belongsToControl(event) && !held.has(event.code)) return;
    const binding = activeKeys()[nameOf(event)];
    if (!binding) return;
    event.preventDefault();
    if (event.repeat && !binding.repeats) return;
    beforeKey?.();
    held.set(event.code, binding);
    binding.press(event);
  };
  const release = (event: KeyboardEvent) => {
    held.get(event.code)?.release?.(event);
    held.delete(event.code);
  };
  const releaseAll = () => {
    for (const binding of held.values()) binding.release?.();
    held.clear();
  };

  window.addEventListener('keydown', press, { signal });
  window.addEventListener('keyup', release, { signal });
  window.addEventListener('blur', releaseAll, { signal });
}
