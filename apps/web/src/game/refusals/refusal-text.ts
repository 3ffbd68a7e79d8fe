import type { Refusal, RefusalCauses, RefusalCode } from "@shadowdrop/protocol";
import { t } from "../../ui/words";
import { type ConnectionFault, connectionText } from "./connection-text";

type Cause = RefusalCauses[keyof RefusalCauses]["cause"];

/** Only a faulty client earns these, so the code is of more use to whoever reports it than a sentence. */
const faulty = (code: string): string => t("The server could not accept what this page sent ({code}).", { code });

function byCode(code: RefusalCode): string | undefined {
  const texts: Record<Exclude<RefusalCode, ConnectionFault>, string> = {
    unknownTournament: t("There is no tournament with that code."),
    malformed: faulty(code),
    badText: t("The name or message is empty or too long."),
    helloFirst: faulty(code),
    foreignOrigin: t("This site is not in the server's ALLOWED_ORIGINS."),
    notSeated: t("Only a seated player can do that."),
    notInControl: t("Another tab controls this seat."),
    noSuchRound: faulty(code),
    detached: faulty(code),
    tooEarly: faulty(code),
    tooManyActions: t("That is more actions than a round allows."),
    illegalAction: faulty(code),
    watchOnly: t("This connection can only watch."),
    notHost: t("Only the host can do that."),
    noSuchMember: t("That person is not in the room."),
    notYourself: t("You cannot do that to yourself."),
    notForBots: t("That does not apply to a bot."),
    notWhenRated: t("A rated room cannot have a handicap or a bot."),
    oneBotOnly: t("A room can seat one bot."),
    alreadySeated: t("You already have a seat."),
    seatsTaken: t("Both seats are taken."),
    seatInUse: t("Only the host can free the seat of someone who is still here."),
    queueFirst: t("Others are queueing for a seat."),
    noQueue: t("This room has no queue."),
    roundInProgress: t("That has to wait until the round is over."),
    matchInProgress: t("That has to wait until the match is over."),
    notPlaying: t("You are not playing that round."),
    nobodyToNudge: t("There is nobody to nudge just now."),
    muted: t("The host has muted you."),
    atTable: t("At a table, only the tournament can do that."),
    tableOver: t("The match at this table is over."),
  };
  return new Map(Object.entries(texts)).get(code);
}

function byCause({ cause, most = 0 }: { readonly cause?: Cause; readonly most?: number }): string | undefined {
  const texts: Partial<Record<Cause, string>> = {
    emptyName: t("A name cannot be empty."),
    emptyMessage: t("A message cannot be empty."),
    blankName: t("A name cannot be blank: that one has only invisible characters."),
    blankMessage: t("A message cannot be blank: that one has only invisible characters."),
    heavyName: t("That name is too long to store. Use fewer emoji or accents."),
    heavyMessage: t("That message is too long to store. Use fewer emoji or accents."),
    longName: t("A name can have at most {most} characters.", { most }),
    longMessage: t("A message can have at most {most} characters.", { most }),
  };
  return cause && texts[cause];
}

/** In the reader's language. Only a code that this page does not know is left in the server's English. */
export function refusalText(refusal: Refusal): string {
  return connectionText(refusal) ?? byCause(refusal.values ?? {}) ?? byCode(refusal.code) ?? refusal.message;
}
