import type { Seat } from "@shadowdrop/engine";
import { freeSeatOf, liveRound } from "@shadowdrop/protocol";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Level } from "../../../game/progress/ladder";
import { connectionText } from "../../../game/refusals/connection-text";
import { MatchDeadline } from "../../../game/room/deadlines";
import { verdictOf } from "../../../game/room/wording";
import { useUrls } from "../../../game/site/site";
import { lazy } from "../../../ui/lazy";
import { t } from "../../../ui/words";
import { isLooking } from "../access/is-looking";
import { useRoom } from "../access/room-context";
import { Invite } from "../invite/invite";
import { RoundReport } from "./round-report";
import { FreeSeatButtons, JoinForm, ReadyButtons, WaitingLine } from "./seat-controls";
import { useCalmFocus } from "./use-calm-focus";

const Looking = lazy(async () => (await import("../quick/looking")).Looking);

interface PromptProps {
  readonly front: Seat;
  readonly onPractise: () => void;
  readonly onPlayBot: (level: Level) => void;
}

function Closed(): VNode {
  const { refusal } = useRoom().view;
  return (
    <>
      <h2>{refusal?.code === "versionMismatch" ? t("This page is out of date") : t("You are out of the room")}</h2>
      <p class="muted" role="alert">
        {refusal && (connectionText(refusal) ?? refusal.message)}
      </p>
      <div class="row">
        {(refusal?.code === "versionMismatch" || refusal?.code === "badToken") && (
          <button type="button" class="button primary" onClick={() => location.reload()}>
            {t("Reload")}
          </button>
        )}
        <a class="button" href={useUrls().home}>
          {t("Back to the start")}
        </a>
      </div>
    </>
  );
}

function Elsewhere(): VNode {
  const { ask } = useRoom();
  return (
    <>
      <p role="alert">{t("Another tab controls your seat.")}</p>
      <button type="button" class="button primary" onClick={() => ask({ type: "takeControl" })}>
        {t("Take over")}
      </button>
    </>
  );
}

/** The card over the well: the result, and what this guest can do next. */
export function Prompt({ front, onPractise, onPlayBot }: PromptProps): VNode {
  const { session, view, room } = useRoom();
  // Kept here so that it outlasts the form, which goes when someone else takes the seat.
  const [name, setName] = useState("");
  const closed = view.connection === "closed";
  const elsewhere = view.control === "elsewhere";
  const inRound = liveRound(room) !== null;
  const verdict = closed ? null : verdictOf(room, view.guest?.id);
  const card = useRef<HTMLDivElement>(null);
  const unsettled = useCalmFocus(card, view);

  const seated = view.seat !== null;
  const vacancy = freeSeatOf(room) !== null;
  const looking = isLooking(view);
  const alone = looking ? t("Looking for a match") : t("Invite a friend");
  const next = (
    <>
      {!seated && vacancy && <JoinForm name={name} onName={setName} />}
      {seated && <ReadyButtons onPractise={onPractise} />}
      <WaitingLine />
      <FreeSeatButtons />
    </>
  );
  const shown = closed || elsewhere || !inRound;
  const isFresh = !closed && !elsewhere && !inRound && !verdict;
  return (
    <div ref={card} class={shown ? `card prompt${unsettled ? " unsettled" : ""}` : "visually-hidden"}>
      <div class="prompt-news">
        {/* Always there, because a live region that arrives with its text is not read out. */}
        <div role="status" class={verdict ? undefined : "visually-hidden"}>
          {verdict && <h2 class={verdict.won ? "won" : undefined}>{verdict.headline}</h2>}
        </div>
        {verdict && <p class="muted verdict">{verdict.details.join(" ")}</p>}
        {isFresh && <h2>{vacancy ? (seated ? alone : t("A seat is free")) : t("Next round")}</h2>}
        <MatchDeadline session={session} view={view} />
        {isFresh && looking && (
          <div class="looking">
            <Looking onPlayBot={onPlayBot} />
          </div>
        )}
        {isFresh && seated && vacancy && !looking && <Invite />}
        {verdict && room.round && <RoundReport key={room.round.id} round={room.round} front={front} />}
      </div>
      {closed ? <Closed /> : elsewhere ? <Elsewhere /> : !inRound && next}
    </div>
  );
}
