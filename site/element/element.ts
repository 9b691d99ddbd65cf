import type { Machine } from 'wheelwork';
import { messageOf } from '../shell/format';
import { FLAG_ATTRIBUTES, TEXT_ATTRIBUTES } from './attributes';
import type { Shown } from './show';

// The element has room before its styles arrive, so that the page's text moves less when they do.
const WAITING = ':host { display: block } :host([hidden]) { display: none } p { min-height: 320px; margin: 0 }';

// WebKit lets a second import() of a module through before the core's top-level await has ended, so there is only one.
let loading: Promise<typeof import('./show')> | undefined;

/** The class is made in here, since `HTMLElement` is there only in a browser. */
export function defineElement(): void {
  const waiting = new CSSStyleSheet();
  waiting.replaceSync(WAITING);

  class MachineElement extends HTMLElement {
    static observedAttributes = [...TEXT_ATTRIBUTES, ...FLAG_ATTRIBUTES];
    readonly #root = this.attachShadow({ mode: 'open' });
    readonly #children = new MutationObserver(() => this.#update());
    #shown?: Shown;

    get machine(): Machine | undefined {
      return this.#shown?.machine();
    }

    connectedCallback(): void {
      this.#takeEarlyProperties();
      if (!this.#shown) this.#wait('Loading the machine');
      this.#children.observe(this, { childList: true, characterData: true, subtree: true });
      // The parser may have yet to reach the end of the document within.
      if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', () => this.#update());
      this.#update();
    }

    // A move is a removal and an insertion in one go, and the machine runs on through it.
    disconnectedCallback(): void {
      queueMicrotask(() => {
        if (this.isConnected) return;
        this.#children.disconnect();
        this.#shown?.end();
        this.#shown = undefined;
      });
    }

    attributeChangedCallback(): void {
      if (this.#shown) this.#update();
    }

    /** A property that was set before this script ran lies on the element itself, where it hides the class's. */
    #takeEarlyProperties(): void {
      for (const name of MachineElement.observedAttributes.filter((one) => Object.hasOwn(this, one))) {
        const value: unknown = Reflect.get(this, name);
        Reflect.deleteProperty(this, name);
        Reflect.set(this, name, value);
      }
    }

    #wait(text: string): void {
      this.#root.adoptedStyleSheets = [waiting];
      this.#root.replaceChildren(Object.assign(document.createElement('p'), { textContent: text }));
    }

    async #update(): Promise<void> {
      try {
        loading ??= import('./show');
        const { show } = await loading;
        if (!this.isConnected || document.readyState === 'loading') return;
        this.#shown ??= show(this, this.#root);
      } catch (error) {
        const message = `The machine could not start: ${messageOf(error)}`;
        this.#wait(message);
        this.dispatchEvent(new ErrorEvent('error', { message }));
      }
      this.#shown?.update();
    }
  }

  for (const name of TEXT_ATTRIBUTES) {
    Object.defineProperty(MachineElement.prototype, name, {
      get(this: Element) {
        return this.getAttribute(name) ?? '';
      },
      // A framework takes an attribute away by setting its property to nothing.
      set(this: Element, value: string | null | undefined) {
        if (value === null || value === undefined) this.removeAttribute(name);
        else this.setAttribute(name, value);
      },
    });
  }
  for (const name of FLAG_ATTRIBUTES) {
    Object.defineProperty(MachineElement.prototype, name, {
      get(this: Element) {
        return this.hasAttribute(name);
      },
      // A framework passes a bare attribute as an empty text.
      set(this: Element, value: unknown) {
        this.toggleAttribute(name, value === '' || Boolean(value));
      },
    });
  }
  customElements.define('wheelwork-machine', MachineElement);
}
