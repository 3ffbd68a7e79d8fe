import { BOT_LEVELS } from "@shadowdrop/bot";
import { freeSeatOf, type Member, mayMuteAtTable, type RoomState, seatOf } from "@shadowdrop/protocol";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { levelName } from "../../../game/bot/level-name";
import { PlayerLink } from "../../../game/players/player-link";
import { t } from "../../../ui/words";
import { useAsk } from "../access/use-ask";
import type { Ask } from "../access/use-careful-ask";
import type { PanelProps } from "./props";

function rolesOf(room: RoomState, { id, absentSince }: Member, me: string | undefined): string {
  const seat = seatOf(room, id);
  const place = room.queue.indexOf(id) + 1;
  return [
    id === me && t("role|you"),
    id === room.host && (room.awayHost ? t("standing in as host") : t("role|host")),
    id === room.awayHost && t("role|host"),
    seat !== null
      ? t("seat {seat}", { seat: seat + 1 })
      : place
        ? t("number {place} in the queue", { place })
        : t("role|spectator"),
    room.muted.includes(id) && t("state|muted"),
    absentSince !== null && t("state|away"),
  ]
    .filter(Boolean)
    .join(" · ");
}

interface PowersProps {
  readonly room: RoomState;
  readonly target: Member;
  readonly ask: Ask;
}

function Powers({ room, target, ask }: PowersProps): VNode {
  // Neither of these can be taken back by the host, so each takes a second press, and not a double click.
  const [pending, setPending] = useState<"remove" | "makeHost" | null>(null);
  const member = target.id;
  const seat = seatOf(room, member);
  const muted = room.muted.includes(member);
  const isOther = member !== room.host && member !== room.awayHost && target.botLevel === null;
  const button = (key: string, label: string, onClick: (event: MouseEvent) => unknown): VNode => (
    <button
      key={key}
      type="button"
      class={key === pending ? "button small primary" : "button small"}
      onClick={onClick}
      onBlur={() => setPending(null)}
    >
      {label}
    </button>
  );
  const twice = (type: "remove" | "makeHost", label: string): VNode =>
    button(type, pending === type ? t("{action}: sure?", { action: label }) : label, ({ detail }) => {
      if (detail > 1) return;
      setPending(pending === type ? null : type);
      if (pending === type) void ask({ type, member });
    });
  const mute =
    isOther &&
    button("mute", muted ? t("Unmute") : t("in chat|Mute"), () => ask({ type: "mute", member, muted: !muted }));
  if (room.table) return <div class="row">{mute}</div>;
  return (
    <div class="row">
      {seat !== null && button("seat", t("verb|Free seat"), () => ask({ type: "freeSeat", seat }))}
      {mute}
      {isOther && target.absentSince === null && twice("makeHost", t("Make host"))}
      {isOther && twice("remove", t("a person from the room|Remove"))}
    </div>
  );
}

function SeatBot({ ask }: { readonly ask: Ask }): VNode {
  const [level, setLevel] = useState(2);
  return (
    <div class="row">
      <select
        aria-label={t("Bot level")}
        value={level}
        onChange={(event) => setLevel(Number(event.currentTarget.value))}
      >
        {BOT_LEVELS.map((each) => (
          <option key={each.level} value={each.level}>
            {each.level} · {levelName(each.level)}
          </option>
        ))}
      </select>
      <button type="button" class="button" onClick={() => ask({ type: "seatBot", level })}>
        {t("Seat a bot")}
      </button>
    </div>
  );
}

export function PeoplePanel({ session, room, me }: PanelProps): VNode {
  const [ask, problem] = useAsk(session);
  const isHost = room.host === me;
  const hasPowerOver = (id: string): boolean => isHost || (id !== me && mayMuteAtTable(room, me));
  return (
    <>
      <ul class="club-people">
        {room.members.map((member) => (
          <li key={member.id}>
            <p>
              <PlayerLink id={member.id} name={member.name} inRoom />
              <span class="club-note">{rolesOf(room, member, me)}</span>
            </p>
            {hasPowerOver(member.id) && <Powers room={room} target={member} ask={ask} />}
          </li>
        ))}
        {room.former
          ?.filter(({ id }) => hasPowerOver(id))
          .toReversed()
          .map((guest) => (
            <li key={guest.id}>
              <p>
                <PlayerLink {...guest} inRoom />
                <span class="club-note">{room.muted.includes(guest.id) ? t("has left · muted") : t("has left")}</span>
              </p>
              <Powers room={room} target={{ ...guest, absentSince: 0, botLevel: null }} ask={ask} />
            </li>
          ))}
        {room.crowd > 0 && <li class="muted">{t("And {count} more watching", { count: room.crowd })}</li>}
      </ul>
      <div class="club-footer">
        {problem}
        {isHost &&
          freeSeatOf(room) !== null &&
          (room.settings.rated ? (
            <p class="club-note">{t("To seat a bot, first make the room unrated in Settings.")}</p>
          ) : (
            <SeatBot ask={ask} />
          ))}
      </div>
    </>
  );
}
