import type { ComponentChildren, VNode } from "preact";
import { SettingsButtons } from "../settings/settings-buttons";
import { useUrls } from "../shell/site";
import { Wordmark } from "./wordmark";

interface FrameProps {
  /** Makes `main` exactly the rest of the screen, with no scrolling: for pages with a well. */
  readonly fill?: boolean;
  /** Goes in the header, before the sound and settings buttons. */
  readonly actions?: ComponentChildren;
  /** For `main`. */
  readonly class?: string;
  readonly children: ComponentChildren;
}

export function Frame({ fill, actions, class: className, children }: FrameProps): VNode {
  const urls = useUrls();
  return (
    <div class={fill ? "frame fill" : "frame"}>
      <header class="frame-header">
        <a class="frame-home" href={urls.home} aria-label="Shadowdrop home">
          <Wordmark />
          <img src={urls.path("favicon.svg")} alt="" width="32" height="32" />
        </a>
        {actions}
        <SettingsButtons />
      </header>
      <main class={className}>{children}</main>
    </div>
  );
}
