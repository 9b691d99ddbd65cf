// The package's wasm/dist/element.d.ts is a copy of this file, so it holds only types. Each name here is a promise.
import type { Machine } from 'wheelwork';

/** `<wheelwork-machine>`. It fires `load` whenever `machine` is a new one, and `error` with a `message`. */
export interface WheelworkMachineElement extends HTMLElement {
  /** The machine that is shown. Reset or another document disposes of it, and so does the element's removal. */
  readonly machine: Machine | undefined;
  /** The address of a machine document. */
  src: string;
  /** The name of a built-in machine or of an example. */
  example: string;
  /** The parameters that get a slider, with commas between them. */
  sliders: string;
  /** The paths to plot, with commas between them. */
  plot: string;
  /** `diagram` or `model`. */
  view: string;
  /** Simulated seconds in a second. */
  speed: string;
  autoplay: boolean;
  lite: boolean;
}

declare global {
  interface HTMLElementTagNameMap {
    'wheelwork-machine': WheelworkMachineElement;
  }
}
