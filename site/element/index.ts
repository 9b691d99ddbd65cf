// Importing this defines <wheelwork-machine>. The core and all else load when the first such element is on a page.
import { defineElement } from './element';

export type { WheelworkMachineElement } from './types';

// A server that renders a page has no registry, and a page may load two copies of this script.
if (globalThis.customElements && !customElements.get('wheelwork-machine')) defineElement();
