import type { Profile } from "@shadowdrop/protocol";
import type { VNode } from "preact";
import { useUrls } from "../../game/site/site";
import { t } from "../../ui/words";
import { stillNeeded } from "./still-needed";

interface NextStepsProps {
  readonly profile: Profile;
  readonly isListed: boolean;
  readonly dateMs: number;
}

/** For a profile's owner: the way to a rating, then to the leaderboard, and to their devices and data. */
export function NextSteps({ profile, isListed, dateMs }: NextStepsProps): VNode {
  const urls = useUrls();
  const needs = stillNeeded(profile, dateMs);
  return (
    <>
      {profile.player.rating === null ? (
        <section class="panel" aria-labelledby="next-title">
          <h2 id="next-title">{t("Get a rating")}</h2>
          <p class="muted">
            {t(
              "One rated round gives you one. Every quick match is rated, and a room's host can choose Rated in Room options.",
            )}
          </p>
          <a class="button primary" href={urls.home}>
            {t("Find an opponent")}
          </a>
        </section>
      ) : (
        !isListed && (
          <section class="panel" aria-labelledby="next-title">
            <h2 id="next-title">{t("Still needed for the leaderboard")}</h2>
            <ul class="muted">
              {needs.map((need) => (
                <li key={need}>{need}</li>
              ))}
            </ul>
          </section>
        )
      )}
      <section class="panel profile-devices" aria-labelledby="devices-title">
        <h2 id="devices-title">{t("Devices and data")}</h2>
        <p class="muted">
          {t(
            "You have no password, so clearing this browser could lose you your rounds. A second device or a recovery key keeps them yours.",
          )}
        </p>
        <a class="button" href={urls.devices}>
          {t("Your devices and data")}
        </a>
      </section>
    </>
  );
}
