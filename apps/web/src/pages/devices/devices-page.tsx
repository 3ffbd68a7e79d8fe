import type { VNode } from "preact";
import { Fragment } from "preact";
import { useState } from "preact/hooks";
import { forgetProgress } from "../../game/progress/progress";
import { GameFrame } from "../../game/shell/game-frame";
import { useUrls } from "../../game/site/site";
import { replaceTabToken } from "../../game/site/tab-guest";
import { Problem } from "../../ui/problem";
import { useFocus } from "../../ui/use-focus";
import { rich, t } from "../../ui/words";
import { LinkOffer } from "./link-offer";
import { OwnData } from "./own-data";
import { RecoveryKey } from "./recovery-key";
import { SignedInDevices } from "./signed-in-devices";
import { useDeviceList } from "./use-device-list";

function Farewell({ title }: { readonly title: string }): VNode {
  return (
    <>
      <h1 ref={useFocus<HTMLHeadingElement>()} tabIndex={-1}>
        {title}
      </h1>
      <p class="muted">{t("From here on, this device is a new guest.")}</p>
      <a class="button primary" href={useUrls().home}>
        {t("Back to the start")}
      </a>
    </>
  );
}

function Devices({ onLeft }: { readonly onLeft: (farewell: string) => void }): VNode {
  const { list, problem, refresh } = useDeviceList();
  return (
    <>
      <h1>{t("Your devices")}</h1>
      <p class="muted">
        {list
          ? rich("Be {name} on your phone and your laptop, with no password.", { name: <bdi>{list.guest.name}</bdi> })
          : t("Be one player on your phone and your laptop, with no password.")}
      </p>
      <LinkOffer list={list} refresh={refresh} />
      <Problem text={problem} />
      {list && (
        <Fragment key={list.current}>
          <SignedInDevices list={list} refresh={refresh} onLeft={() => onLeft(t("You are signed out"))} />
          <RecoveryKey list={list} refresh={refresh} />
          <OwnData onDeleted={() => onLeft(t("Your data is deleted"))} />
        </Fragment>
      )}
    </>
  );
}

export function DevicesPage(): VNode {
  const [farewell, setFarewell] = useState<string | null>(null);
  const left = (title: string): void => {
    forgetProgress();
    replaceTabToken();
    setFarewell(title);
  };
  return <GameFrame class="devices">{farewell ? <Farewell title={farewell} /> : <Devices onLeft={left} />}</GameFrame>;
}
