import type { DeviceList } from "@shadowdrop/protocol";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { syncProgress } from "../../game/progress/progress";
import { QrCode } from "../../game/qr-code/qr-code";
import { callApi } from "../../game/site/api";
import { isLoopback, useSite, useUrls } from "../../game/site/site";
import { Problem } from "../../ui/problem";
import { useFocus } from "../../ui/use-focus";
import { useTask } from "../../ui/use-task";
import { rich, t } from "../../ui/words";
import { deviceName } from "./device-name";
import type { LiveDeviceList } from "./use-device-list";
import { inGroups } from "./wording";

const LOOK_EVERY_MS = 2000;

interface Offer {
  readonly code: string;
  /** By this device's calendar, which runs on while it sleeps. */
  readonly endsAt: number;
  readonly before: DeviceList;
}

interface CodeProps {
  readonly offer: Offer;
  readonly onLook: () => void;
  readonly onEnd: () => void;
}

function Code({ offer: { code, endsAt }, onLook, onEnd }: CodeProps): VNode {
  const { origin, lanOrigin } = useSite();
  const urls = useUrls();
  const reachable = lanOrigin ?? origin;
  const [now, setNow] = useState(Date.now);
  const seconds = Math.max(0, Math.floor((endsAt - now) / 1000));
  useEffect(() => {
    const timers = [setInterval(() => setNow(Date.now()), 1000), setInterval(onLook, LOOK_EVERY_MS)];
    return () => timers.forEach(clearInterval);
  }, []);
  useEffect(() => void (seconds === 0 && onEnd()), [seconds]);
  return (
    <div class="link-offer" ref={useFocus<HTMLDivElement>()} tabIndex={-1}>
      <QrCode text={reachable + urls.link(code)} />
      <div>
        <p class="link-code" translate={false}>
          {inGroups(code)}
        </p>
        <p>
          {rich("Scan this with the other device, or open {address} there and type the code.", {
            address: <b translate={false}>{reachable + urls.link()}</b>,
          })}
        </p>
        <p class="muted">
          {rich("Good once, for {time}. Show it to nobody else: whoever uses it is you.", {
            time: (
              <span role="timer">
                {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
              </span>
            ),
          })}
        </p>
        {isLoopback(reachable) && <p class="muted">{t("This address works only on this computer.")}</p>}
      </div>
    </div>
  );
}

/** Makes a link code, and shows it until a device has arrived or its time is up. */
export function LinkOffer({ list, refresh }: Pick<LiveDeviceList, "list" | "refresh">): VNode {
  const urls = useUrls();
  const task = useTask();
  const [offer, setOffer] = useState<Offer | null>(null);
  const [hasEnded, setHasEnded] = useState(false);
  const make = async (): Promise<void> => {
    await syncProgress(urls);
    const askedAt = Date.now();
    const { code, expiresInMs } = await callApi<{ code: string; expiresInMs: number }>(urls.api("link-codes"), {});
    const before = (await refresh()) ?? list;
    setHasEnded(false);
    setOffer(before && { code, endsAt: askedAt + expiresInMs, before });
  };
  // A device that has been signed out is another guest by now, and its code is gone.
  const own = offer && offer.before.current === list?.current ? offer : null;
  const arrived = own && list?.devices.find(({ id }) => !own.before.devices.some((known) => known.id === id));
  const [arrivedLabel, setArrivedLabel] = useState<string | null>(null);
  useEffect(() => {
    if (own) setArrivedLabel(arrived?.label ?? null);
    if (arrived) setOffer(null);
  }, [own, arrived]);

  return (
    <section class="panel" aria-label={t("Use on another device")}>
      <p role="status" class={arrivedLabel ? "link-arrived" : undefined}>
        {arrivedLabel
          ? t("{device} is now you too.", { device: deviceName(arrivedLabel) })
          : hasEnded && t("That code's time is up.")}
      </p>
      {own && !hasEnded ? (
        <Code offer={own} onLook={refresh} onEnd={() => setHasEnded(true)} />
      ) : (
        <div class="row">
          <button type="button" class="button primary" aria-busy={task.isBusy} onClick={() => task.run(make)}>
            {t("Use on another device")}
          </button>
          <a class="button" href={urls.link()}>
            {t("Enter a code or key")}
          </a>
        </div>
      )}
      <Problem text={task.problem} />
    </section>
  );
}
