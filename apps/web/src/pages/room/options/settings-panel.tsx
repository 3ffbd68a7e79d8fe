import { formatCountdown } from "@shadowdrop/clock";
import { SEATS } from "@shadowdrop/engine";
import {
  goalOf,
  isOpenEnded,
  liveMatch,
  matchLengthOf,
  memberOf,
  playerAt,
  type RoomSettings,
  type RoomState,
} from "@shadowdrop/protocol";
import { Fragment, type VNode } from "preact";
import { useState } from "preact/hooks";
import { isolated, seatName } from "../../../game/room/wording";
import { Choice, type Option } from "../../../game/rule-controls/choice";
import { FirstTo, Handicaps, ruleChoices } from "../../../game/rule-controls/rule-controls";
import { t } from "../../../ui/words";
import { useAsk } from "../access/use-ask";
import type { PanelProps } from "./props";

type ChoiceKey = Exclude<keyof RoomSettings, "firstTo" | "handicap" | "lengthMs" | "rated">;

const choices = (): { readonly [Key in ChoiceKey]: readonly [legend: string, ...Option<RoomSettings[Key]>[]] } => ({
  winnerStays: [
    t("After a match"),
    [false, t("Same players"), t("Both keep their seats.")],
    [true, t("Winner stays"), t("Spectators queue, and the next takes the loser's seat.")],
  ],
  timed: [
    t("Zero on the table clock"),
    [false, t("Announcement"), t("Time is called, and play goes on.")],
    [true, t("Timed match"), t("After that round the leader wins. A tie plays on.")],
  ],
  ...ruleChoices(),
  public: [
    t("Listing"),
    [false, t("Unlisted"), t("It takes the link or the code to get in.")],
    [
      true,
      t("Public"),
      t("Shown on the home page. Quick match fills it, unless the winner stays or attacks are bonus."),
    ],
  ],
});

const stakes = (): readonly Option<boolean>[] => [
  [false, t("Unrated"), t("Rounds leave both ratings as they are.")],
  [true, t("Rated"), t("Every round moves both ratings, even one that is resigned.")],
];

/** The stakes that the relay would refuse, and what to do about it. */
function barredStakes(room: RoomState, { handicap }: RoomSettings): readonly [boolean, string] | undefined {
  if (liveMatch(room)) return [!room.settings.rated, t("This cannot change within a match. End the match first.")];
  if (SEATS.some((seat) => typeof playerAt(room, seat)?.botLevel === "number"))
    return [true, t("A round against a bot cannot be rated. Free its seat first, under People.")];
  if (handicap.some((rows) => rows > 0))
    return [true, t("A round with a handicap cannot be rated. Set both to None first.")];
  return undefined;
}

const LENGTHS_MS = [1, 2, 3, 4, 5, 7, 10, 12, 15, 20, 25, 30, 40, 50, 60].map((minutes) => minutes * 60_000);
const USUAL_LENGTH_MS = 600_000;

function MatchLength({ ms, onChange }: { readonly ms: number; readonly onChange: (ms: number) => void }): VNode {
  return (
    <div class="club-pair">
      <label class="field">
        <span class="caption">{t("Match length")}</span>
        <select value={ms} onChange={(event) => onChange(Number(event.currentTarget.value))}>
          {[...new Set([...LENGTHS_MS, ms])]
            .sort((a, b) => a - b)
            .map((each) => (
              <option key={each} value={each}>
                {formatCountdown(each)}
              </option>
            ))}
        </select>
      </label>
      <p class="club-note beside">{t("The clock starts from this with each match.")}</p>
    </div>
  );
}

function lengthNote(settings: RoomSettings): string {
  if (settings.firstTo !== null) return t("The match goes to whoever first wins this many rounds.");
  if (settings.timed) return t("The match lasts until the table clock runs out.");
  if (goalOf(settings) !== null) return t("The queue has to move, so each match is a single round.");
  return t("The score runs on until a player leaves or the host ends the match.");
}

export function SettingsPanel({ session, room, me, onClose }: PanelProps): VNode {
  const [ask, problem] = useAsk(session);
  const [changes, setChanges] = useState<Partial<RoomSettings>>({});
  const isHost = room.host === me;
  const settings: RoomSettings = { attack: "plain", ...room.settings, ...(isHost && changes) };
  const change = (more: Partial<RoomSettings>): void => setChanges((before) => ({ ...before, ...more }));

  const choose = (key: string, value: unknown): void => {
    const needsLength = key === "timed" && value === true && !room.settings.timed;
    change({ [key]: value, ...(needsLength && { lengthMs: settings.lengthMs ?? USUAL_LENGTH_MS }) });
  };

  const save = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (await ask({ type: "configure", settings: changes })) onClose();
  };

  return (
    <form class="club-settings" onSubmit={save}>
      {!isHost && (
        <p class="muted">
          {t("Only the host, {name}, can change these.", { name: isolated(memberOf(room, room.host)?.name) })}
        </p>
      )}
      <fieldset class="column" disabled={!isHost}>
        <Choice
          legend={t("Ratings")}
          options={stakes()}
          value={settings.rated ?? false}
          barred={isHost ? barredStakes(room, settings) : undefined}
          onChange={(rated) => change({ rated })}
        />
        <FirstTo
          value={settings.firstTo}
          unset={isOpenEnded({ ...settings, firstTo: null }) ? t("Open-ended") : t("Not set")}
          note={lengthNote(settings)}
          onChange={(firstTo) => change({ firstTo })}
        />
        <Handicaps
          value={settings.handicap}
          nameOf={(seat) => seatName(room, seat)}
          barred={settings.rated ? t("A rated room has no handicap.") : undefined}
          onChange={(handicap) => change({ handicap })}
        />
        {Object.entries(choices()).map(([key, [legend, ...options]]) => (
          <Fragment key={key}>
            <Choice<unknown>
              legend={legend}
              options={options}
              value={settings[key as ChoiceKey]}
              onChange={(value) => choose(key, value)}
            />
            {key === "timed" && settings.timed && (
              <MatchLength ms={matchLengthOf({ ...room, settings })} onChange={(lengthMs) => change({ lengthMs })} />
            )}
          </Fragment>
        ))}
      </fieldset>
      {isHost && (
        <div class="club-footer">
          {problem}
          {liveMatch(room) && (
            <button type="button" class="button" onClick={() => ask({ type: "endMatch" })}>
              {t("End the match")}
            </button>
          )}
          <button type="submit" class="button primary">
            {t("Save")}
          </button>
        </div>
      )}
    </form>
  );
}
