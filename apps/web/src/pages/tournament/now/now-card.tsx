import { type Entrant, entrantOf, isOrganiser, type TournamentStanding, takesEntries } from "@shadowdrop/tournament";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { isolated } from "../../../game/room/wording";
import { Podium } from "../../../game/tournament/podium";
import type { LiveTournament } from "../../../game/tournament/use-tournament";
import { stageTitle } from "../../../game/tournament/wording";
import { t } from "../../../ui/words";
import { ClaimButton } from "./claim-button";
import { NameForm } from "./name-form";
import { placeText } from "./place-text";
import { mainButton, RequestButton } from "./request-button";
import { outcomeWords, progressText } from "./sentences";
import { ownEntry, type Situation, seatingOf } from "./situation";
import { TableCall } from "./table-call";

/** As many of a guest's id as the organiser's desk shows beside their claim. */
const CLAIM_MARK_LENGTH = 4;

interface NowCardProps {
  readonly live: LiveTournament;
  readonly situation: Situation;
  readonly standings: readonly TournamentStanding[];
}

interface Message {
  readonly title: string;
  readonly lines: readonly (string | null | undefined | false)[];
  readonly body?: ComponentChildren;
}

function droppedMessage(live: LiveTournament, { out }: Entrant): Message {
  const { tournament, view } = live;
  const { cause, isFinal } = out as NonNullable<Entrant["out"]>;
  const title = {
    withdrew: t("You have dropped out"),
    missed: t("You were dropped"),
    removed: t("The organiser has taken you out"),
  }[cause];
  const why = cause === "missed" && t("You missed two matches running.");
  const mayBeLetIn = !isFinal || takesEntries(tournament);
  const mayReturn = isOrganiser(tournament, view.guest?.id) ? mayBeLetIn : !isFinal && cause !== "removed";
  if (!mayReturn)
    return {
      title,
      lines: [
        why,
        mayBeLetIn ? t("To come back, ask the organiser.") : t("It is too late to come back, but you can watch."),
      ],
    };
  return {
    title,
    lines: [why, !isFinal && t("You can come back until the next stage is paired.")],
    body: (
      <RequestButton
        key="rejoin"
        live={live}
        class={mainButton(live)}
        label={t("Come back in")}
        request={{ type: "rejoin" }}
      />
    ),
  };
}

function messageOf({ live, situation, standings }: NowCardProps): Message {
  const { tournament, view } = live;
  const { stages } = tournament;
  const place = situation.entrant && placeText(tournament, standings, situation.entrant.id);
  const progress = progressText(tournament);
  const late = stages.length > 0 && t("You play from the next pairing, with no points for the stages missed.");
  switch (situation.kind) {
    case "mayEnter":
      return {
        title: late
          ? t("Enter late")
          : isOrganiser(tournament, view.guest?.id)
            ? t("You can play too")
            : t("Enter the tournament"),
        lines: [late],
        body: (
          <>
            <NameForm live={live} />
            <ClaimButton live={live} />
          </>
        ),
      };
    case "onlooker":
      return {
        title: stageTitle(tournament, stages.length),
        lines: [`${progress} ${t("Entry has closed.")}`],
        body: <ClaimButton live={live} />,
      };
    case "claiming":
      return {
        title: t("Show this to the organiser"),
        lines: [
          t("You have asked to play as {name}. They will see the same four characters.", {
            name: isolated(situation.entrant.name),
          }),
        ],
        body: (
          <>
            <p class="now-mark" translate={false}>
              {view.guest?.id.slice(-CLAIM_MARK_LENGTH)}
            </p>
            <ClaimButton live={live} label={t("Choose another name")} />
            {takesEntries(tournament) && !entrantOf(tournament, view.guest?.id) && (
              <details>
                <summary>{t("Enter as someone new instead")}</summary>
                <NameForm live={live} />
              </details>
            )}
          </>
        ),
      };
    case "handedOver":
      return {
        title: t("Your entry is on another device"),
        lines: [t("The organiser moved it, so {name} now plays there.", { name: isolated(situation.entrant.name) })],
        body: (
          <RequestButton
            key="claim"
            live={live}
            class="button"
            label={t("Ask for it back")}
            request={{ type: "claim", entrant: situation.entrant.id }}
          />
        ),
      };
    case "notCheckedIn":
      return {
        title: t("Check in to play"),
        lines: [
          late
            ? `${t("It has begun without you.")} ${late}`
            : t("You have entered. Check in when you are ready, or you will not be paired."),
        ],
        body: (
          <RequestButton
            key="checkIn"
            live={live}
            class={mainButton(live)}
            label={t("verb|Check in")}
            request={{ type: "checkIn" }}
          />
        ),
      };
    case "leftOut":
      return {
        title: t("It began without you"),
        lines: [t("You had not checked in when the pairs were made. You can still watch.")],
      };
    case "droppedOut":
      return droppedMessage(live, situation.entrant);
    case "knockedOut": {
      const { id } = situation.entrant;
      const seating = seatingOf(tournament, id);
      const last =
        seating &&
        t("a headline made into a sentence|{headline}.", { headline: outcomeWords(tournament, seating, id)[0] });
      return {
        title: t("You are out"),
        lines: [[last, place].filter(Boolean).join(" "), progress],
      };
    }
    case "missedCut":
      return { title: t("You missed the cut"), lines: [place, progress] };
    case "finished": {
      const hasWon = standings[0]?.player === situation.entrant?.id && standings[1]?.rank !== 1 && stages.length > 0;
      return {
        title: hasWon ? t("You won the tournament") : t("The tournament is over"),
        lines: [!hasWon && place, tournament.isCutShort && t("The organiser ended it early.")],
        body: <Podium tournament={tournament} />,
      };
    }
    case "atTable":
    case "waiting": {
      const [title, detail] = outcomeWords(tournament, situation.seating, situation.entrant.id);
      const standing = situation.seating && stages.at(-1)?.phase !== "bracket" && place;
      return {
        title,
        lines: [
          [detail, standing].filter(Boolean).join(" "),
          `${progress} ${t("Keep this page open: it will call you.")}`,
        ],
      };
    }
  }
}

/** How the organiser answered the guest's claim. It is news until something else happens to them. */
function useClaimAnswer(situation: Situation): string | null {
  const { kind, entrant } = situation;
  const claimed = useRef<string | null>(null);
  const [answer, setAnswer] = useState<string | null>(null);
  useLayoutEffect(() => {
    const own = ownEntry(situation);
    const isAnswered = claimed.current !== null && kind !== "claiming" && kind !== "finished";
    // With another entry, they gave up asking.
    const granted = own?.id === claimed.current ? t("Your entry is now on this device.") : null;
    setAnswer(!isAnswered ? null : own ? granted : t("The organiser did not give you that entry."));
    claimed.current = kind === "claiming" ? entrant.id : null;
  }, [kind, entrant?.id]);
  return answer;
}

function Told({ title, lines, body }: Message): VNode {
  return (
    <>
      <div class="now-words">
        <h2 aria-live="polite">{title}</h2>
        {lines.map((line, index) => line && <p key={index}>{line}</p>)}
      </div>
      {body}
    </>
  );
}

/** The one thing that concerns the guest now. */
export function NowCard(props: NowCardProps): VNode {
  const { live, situation } = props;
  const answer = useClaimAnswer(situation);
  const card = useRef<HTMLElement>(null);
  const shown = useRef(situation.kind);
  useLayoutEffect(() => {
    if (shown.current === situation.kind) return;
    shown.current = situation.kind;
    // The button that was pressed has gone. A call to a table must also be seen from far down the page.
    if (document.activeElement === document.body) card.current?.focus({ preventScroll: true });
    if (situation.kind === "atTable") card.current?.scrollIntoView({ block: "nearest" });
  }, [situation.kind]);
  return (
    <section ref={card} class="panel now" data-kind={situation.kind} aria-label={t("For you")} tabIndex={-1}>
      <p role="status" class="now-answer">
        {answer}
      </p>
      {situation.kind === "atTable" ? <TableCall live={live} {...situation} /> : <Told {...messageOf(props)} />}
    </section>
  );
}
