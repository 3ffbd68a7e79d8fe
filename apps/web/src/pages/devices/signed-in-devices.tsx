import type { Device, DeviceList } from "@shadowdrop/protocol";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { syncProgress } from "../../game/progress/progress";
import { callApi } from "../../game/site/api";
import { useUrls } from "../../game/site/site";
import { Confirm } from "../../ui/confirm";
import { Problem } from "../../ui/problem";
import { useTask } from "../../ui/use-task";
import { t } from "../../ui/words";
import { deviceName } from "./device-name";
import { dateOf } from "./wording";

interface SignedInProps {
  readonly list: DeviceList;
  readonly refresh: () => Promise<unknown>;
  /** This very device has been signed out. */
  readonly onLeft: () => void;
}

function lossOf({ id }: Device, { current, devices, recoveryKeyMadeAt }: DeviceList): string {
  const hasKey = recoveryKeyMadeAt !== null;
  if (id !== current) {
    const loss = t("It leaves any room at once, and needs a new code to be you again.");
    return hasKey ? `${loss} ${t("If someone else has had it, replace your recovery key too.")}` : loss;
  }
  if (devices.length > 1) return t("It becomes a new guest. Your other devices stay you.");
  return hasKey
    ? t("It becomes a new guest, and only your recovery key leads back.")
    : t(
        "It is your only device and you have no recovery key, so you could never get back to your name, rounds and rating.",
      );
}

export function SignedInDevices({ list, refresh, onLeft }: SignedInProps): VNode {
  const urls = useUrls();
  const task = useTask();
  const [doomed, setDoomed] = useState<Device | null>(null);
  const signOut = async ({ id }: Device): Promise<void> => {
    const post = (): Promise<unknown> => callApi(urls.api(`me/devices/${id}/sign-out`), {});
    if (id === list.current) await syncProgress(urls).then(post).then(onLeft);
    else await post().finally(refresh);
  };
  return (
    <section class="panel" aria-labelledby="signed-in-title">
      <h2 id="signed-in-title">{t("list of devices|Signed in")}</h2>
      <ul class="device-list">
        {list.devices.map((device) => (
          <li key={device.id}>
            <div id={`device-${device.id}`}>
              <b>{deviceName(device.label)}</b>
              {device.id === list.current && <span class="device-current"> {t("This device")}</span>}
              <small class="muted">
                {device.linkedAt === null
                  ? t("Where you began")
                  : t("Linked {date}", { date: dateOf(device.linkedAt) })}
              </small>
              {device.id !== list.current && device.seenAt !== null && (
                <small class="muted">{t("Last seen {date}", { date: dateOf(device.seenAt) })}</small>
              )}
            </div>
            <button
              type="button"
              class="button small"
              aria-describedby={`device-${device.id}`}
              onClick={() => setDoomed(device)}
            >
              {t("Sign out")}
            </button>
          </li>
        ))}
      </ul>
      <Problem text={task.problem} />
      {doomed && (
        <Confirm
          title={
            doomed.id === list.current
              ? t("Sign out this device?")
              : t("Sign out {device}?", { device: deviceName(doomed.label) })
          }
          loss={lossOf(doomed, list)}
          verb={t("Sign out")}
          onConfirm={() => task.run(() => signOut(doomed))}
          onClose={() => setDoomed(null)}
        />
      )}
    </section>
  );
}
