// <kern-spiel>: a figure described by its attributes. With `playground` it is the whole page, and lives in the address.

import { render } from "preact";
import { App } from "./controls/app";
import type { Spec } from "./engine/facts";
import { Address } from "./state/address";
import { languageOf } from "./state/settings";
import { KEYS } from "./state/spec";
import { Store } from "./state/store";
import { styleSheet } from "./styles";
import { TEXTS } from "./text";

export function defineElement(): void {
  class KernSpiel extends HTMLElement {
    static observedAttributes = KEYS;

    readonly #root = this.attachShadow({ mode: "open" });
    #store?: Store;
    #stop?: AbortController;
    #attributesChanged = false;

    get #playground(): boolean {
      return this.hasAttribute("playground");
    }

    get #spec(): Spec {
      return Object.fromEntries(
        KEYS.flatMap((key) => (this.hasAttribute(key) ? [[key, this.getAttribute(key) ?? ""]] : [])),
      );
    }

    connectedCallback(): void {
      this.#root.adoptedStyleSheets = [styleSheet()];
      this.#stop = new AbortController();
      const open = (hash: string) => store.open(hash.length > 1 ? hash : this.#spec);
      const address = this.#playground ? new Address(open, this.#stop.signal) : undefined;
      const store = new Store(
        () => this.#render(store),
        (shown, history) => address?.write(shown.query, history),
      );
      this.#store = store;
      open(address ? location.hash : "");
    }

    disconnectedCallback(): void {
      const store = this.#store;
      this.#store = undefined;
      store?.cancel();
      this.#stop?.abort();
      render(null, this.#root);
    }

    /** Several attributes that are set together make one new figure. */
    attributeChangedCallback(): void {
      if (!this.#store || this.#attributesChanged) return;
      this.#attributesChanged = true;
      this.dataset.state = "busy";
      queueMicrotask(() => {
        this.#attributesChanged = false;
        this.#store?.open(this.#spec);
      });
    }

    #render(store: Store): void {
      if (store !== this.#store) return;
      const { shown, rejected, progress } = store;
      const text = shown?.text ?? TEXTS[languageOf(rejected?.spec ?? this.#spec)];
      render(<App store={store} text={text} host={this} playground={this.#playground} />, this.#root);
      // The canvas is painted within `render`.
      const state = rejected ? "error" : progress === undefined ? "ready" : "busy";
      if (this.dataset.state !== state) this.dataset.state = state;
      if (!this.#playground) return;
      document.documentElement.lang = text.language;
      if (shown) document.title = `${shown.words.game.title(shown.spec)} · Kernspiel`;
    }
  }
  customElements.define("kern-spiel", KernSpiel);
}
