import { Screen } from "./screen";
import { STYLES } from "./styles";
import { WORD_ATTRIBUTES } from "./words";

const TAG = "shadowdrop-replay";

/** Makes `<shadowdrop-replay src>` work in this page. Calling it again does nothing. */
export function defineReplayElement(): void {
  if (customElements.get(TAG)) return;
  // Unlike a <style>, this passes a strict content security policy.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(STYLES);

  // Declared here, so that the module can be imported where there is no HTMLElement.
  class ReplayElement extends HTMLElement {
    static readonly observedAttributes = ["src", ...WORD_ATTRIBUTES];
    readonly #root = this.attachShadow({ mode: "open" });
    /** Null while it is not in a page. */
    #screen: Screen | null = null;

    get src(): string {
      return this.getAttribute("src") ?? "";
    }

    set src(address: string) {
      this.setAttribute("src", address);
    }

    connectedCallback(): void {
      this.#root.adoptedStyleSheets = [sheet];
      this.#screen?.close();
      this.#screen = new Screen(this, this.#root);
    }

    disconnectedCallback(): void {
      this.#screen?.close();
      this.#screen = null;
    }

    attributeChangedCallback(name: string, before: string | null, after: string | null): void {
      if (!this.#screen || before === after) return;
      if (name === "src") this.connectedCallback();
      else this.#screen.reword();
    }
  }
  customElements.define(TAG, ReplayElement);
}
