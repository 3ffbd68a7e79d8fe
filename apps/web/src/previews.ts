import { SEATS } from "@shadowdrop/engine";
import { liveRound, playerAt, type RoomState } from "@shadowdrop/protocol";
import type { ReplayHeading } from "./game/replay-file/heading";
import { isolated } from "./game/room/wording";
import { MODES, printMark } from "./game/runs/modes";
import { printDuration } from "./game/summary/figures";
import { outcomeOf } from "./game/summary/outcomes";
import type { Preview } from "./route";
import { t } from "./ui/words";

function versus([first, second]: readonly { readonly name: string }[]): string {
  return t("{first} v {second}", { first: isolated(first?.name), second: isolated(second?.name) });
}

export function roomPreview(room: RoomState): Preview {
  const { code, match } = room;
  const players = SEATS.flatMap((seat) => playerAt(room, seat) ?? []);
  if (players.length < 2) {
    const [waiting] = players;
    return {
      title: waiting
        ? t("{name} is waiting for an opponent", { name: isolated(waiting.name) })
        : t("Both seats are free"),
      description: t("Take a seat in room {code}, for a falling-block duel.", { code }),
    };
  }
  const score = (match?.wins ?? [0, 0]).join("–");
  return {
    title: versus(players),
    description: liveRound(room)
      ? t("Playing now in room {code}. The score is {score}.", { code, score })
      : t("Watch them in room {code}. The score is {score}.", { code, score }),
  };
}

export function replayPreview(heading: ReplayHeading): Preview {
  const invitation = t("Watch the replay.");
  if ("mode" in heading) {
    const { name, mode, mark } = heading;
    return {
      title: `${isolated(name)} · ${MODES[mode].name()}`,
      description: `${printMark(mode, mark)} · ${invitation}`,
    };
  }
  return {
    title: versus(heading.players),
    description: `${outcomeOf(heading)} · ${printDuration(heading.durationMs)} · ${invitation}`,
  };
}
