import type { ComponentChildren, VNode } from "preact";
import { Frame, type FrameProps } from "../../ui/frame";
import { t } from "../../ui/words";
import { SettingsButtons } from "../settings-dialog/settings-buttons";
import { useUrls } from "../site/site";
import { Wordmark } from "./wordmark";

interface GameFrameProps extends Omit<FrameProps, "header"> {
  /** Goes in the header, before the sound and settings buttons. */
  readonly actions?: ComponentChildren;
}

/** A frame whose header has the way home and the settings. */
export function GameFrame({ actions, ...frame }: GameFrameProps): VNode {
  const urls = useUrls();
  const header = (
    <>
      <a class="frame-home" href={urls.home} aria-label={t("Shadowdrop home")}>
        <Wordmark />
        <img src={urls.path("favicon.svg")} alt="" width="32" height="32" />
      </a>
      {actions}
      <SettingsButtons />
    </>
  );
  return <Frame {...frame} header={header} />;
}
