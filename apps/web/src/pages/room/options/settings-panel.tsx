import { SEATS, withSeat } from "@shadowdrop/engine";
import { goalOf, isOpenEnded, LIMITS, liveMatch, memberOf, playerAt, type RoomSettings } from "@shadowdrop/protocol";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useAsk } from "../access/use-ask";
import { Choice, type Option } from "./choice";
import type { PanelProps } from "./props";

type ChoiceKey = Exclude<keyof RoomSettings, "firstTo" | "handicap">;

const CHOICES: { readonly [Key in ChoiceKey]: readonly [legend: string, ...Option<RoomSettings[Key]>[]] } = {
  winnerStays: [
    "After a match",
    [false, "Same players", "Both keep their seats."],
    [true, "Winner stays", "Spectators queue, and the next takes the loser's seat."],
  ],
  timed: [
    "Zero on the table clock",
    [false, "Announcement", "Time is called, and play goes on."],
    [true, "Timed match", "After that round the leader wins. A tie plays on."],
  ],
  arrival: [
    "Arrival",
    ["instant", "Instant", "Rows that are sent to you rise at once."],
    ["queued", "Queued", "They wait on a meter, and a clear cancels them."],
  ],
  overflow: [
    "Overflow",
    ["keep", "Keep", "Cells lifted out of the well come back as you dig down."],
    ["trim", "Trim", "Cells lifted out of the well are gone for good."],
  ],
  public: [
    "Listing",
    [false, "Unlisted", "It takes the link or the code to get in."],
    [true, "Public", "Shown on the home page, and open to quick matches."],
  ],
};

function countsUpTo(most: number, one: string, many: string): VNode[] {
  return Array.from({ length: most }, (_, index) => (
    <option key={index} value={index + 1}>
      {index + 1} {index === 0 ? one : many}
    </option>
  ));
}

function lengthNote(settings: RoomSettings): string {
  if (settings.firstTo !== null) return "The match goes to whoever first wins this many rounds.";
  if (settings.timed) return "The match lasts until the table clock runs out.";
  if (goalOf(settings) !== null) return "The queue has to move, so each match is a single round.";
  return "The score runs on until a player leaves or the host ends the match.";
}

export function SettingsPanel({ session, room, me, onClose }: PanelProps): VNode {
  const [ask, problem] = useAsk(session);
  const [changes, setChanges] = useState<Partial<RoomSettings>>({});
  const isHost = room.host === me;
  const settings = isHost ? { ...room.settings, ...changes } : room.settings;
  const change = (more: Partial<RoomSettings>): void => setChanges((before) => ({ ...before, ...more }));

  const save = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (await ask({ type: "configure", settings: changes })) onClose();
  };

  return (
    <form class="club-settings" onSubmit={save}>
      {!isHost && (
        <p class="muted">
          Only the host, <bdi>{memberOf(room, room.host)?.name}</bdi>, can change these.
        </p>
      )}
      <fieldset class="column" disabled={!isHost}>
        <div class="club-pair">
          <label class="field">
            <span class="caption">First to</span>
            <select
              value={settings.firstTo ?? 0}
              onChange={(event) => change({ firstTo: Number(event.currentTarget.value) || null })}
            >
              <option value={0}>{isOpenEnded({ ...settings, firstTo: null }) ? "Open-ended" : "Not set"}</option>
              {countsUpTo(LIMITS.firstTo, "round", "rounds")}
            </select>
          </label>
          <p class="club-note beside">{lengthNote(settings)}</p>
        </div>
        <div class="club-pair">
          {SEATS.map((seat) => (
            <label key={seat} class="field">
              <span class="caption">Handicap, {playerAt(room, seat)?.name ?? `seat ${seat + 1}`}</span>
              <select
                value={settings.handicap[seat]}
                onChange={(event) =>
                  change({ handicap: withSeat(settings.handicap, seat, Number(event.currentTarget.value)) })
                }
              >
                <option value={0}>None</option>
                {countsUpTo(LIMITS.handicapRows, "grey row", "grey rows")}
              </select>
            </label>
          ))}
          <p class="club-note">Rows to dig out at the start of each round. They stay with the seat.</p>
        </div>
        {Object.entries(CHOICES).map(([key, [legend, ...options]]) => (
          <Choice<unknown>
            key={key}
            legend={legend}
            options={options}
            value={settings[key as ChoiceKey]}
            onChange={(value) => change({ [key]: value })}
          />
        ))}
      </fieldset>
      {isHost && (
        <div class="club-footer">
          {problem}
          {liveMatch(room) && (
            <button type="button" class="button" onClick={() => ask({ type: "endMatch" })}>
              End the match
            </button>
          )}
          <button type="submit" class="button primary">
            Save
          </button>
        </div>
      )}
    </form>
  );
}
