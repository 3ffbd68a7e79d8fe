import { type Failure, loadReplay } from "./load";
import { make } from "./make";
import { Player } from "./player";
import { wordsOf } from "./words";

/** What an element shows for one `src`: that it is loading, why it failed, or the player. */
export class Screen {
  private readonly showing = new AbortController();
  private failure: Failure | null = null;
  private player: Player | null = null;

  constructor(
    private readonly host: HTMLElement,
    private readonly root: ShadowRoot,
  ) {
    this.reword();
    void this.load();
  }

  reword(): void {
    const { player, failure, root } = this;
    const words = wordsOf(this.host);
    if (player) player.reword(words);
    else if (!failure) root.replaceChildren(make("p", { class: "note", role: "status" }, words.loading));
    else {
      const cause = make("small", { lang: "en", dir: "ltr" }, failure.cause);
      root.replaceChildren(make("p", { class: "note", role: "alert" }, words[failure.problem], cause));
    }
  }

  /** Ends the fetch, the frames and every listener. */
  close(): void {
    this.showing.abort();
    this.root.replaceChildren();
  }

  private async load(): Promise<void> {
    const { host } = this;
    const { signal } = this.showing;
    const loaded = await loadReplay(host.getAttribute("src") ?? "", host.baseURI, signal);
    if (signal.aborted) return;
    if ("problem" in loaded) {
      this.failure = loaded;
      this.reword();
      return;
    }
    this.player = new Player(loaded, wordsOf(host), signal);
    this.root.replaceChildren(...this.player.elements);
    if (host.hasAttribute("autoplay")) this.player.autoplay();
  }
}
