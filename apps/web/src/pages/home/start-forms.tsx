import { type PlayerRecord, parseRoomCode, parseTournamentCode } from "@shadowdrop/protocol";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { callApi } from "../../game/site/api";
import { useUrls } from "../../game/site/site";
import { goTo, tabToken } from "../../game/site/tab-guest";
import type { Urls } from "../../game/site/urls";
import { Problem } from "../../ui/problem";
import { t } from "../../ui/words";
import { useTypedName } from "./use-typed-name";

/** A second submission this soon is a double click, which would take a seat in two rooms. */
const DOUBLE_CLICK_MS = 700;

/** What was typed into a form on the home page, and why the server turned it back. */
interface RefusedForm {
  readonly name: string;
  readonly code: string;
  readonly problem: string;
}

export interface HomeData {
  readonly player: PlayerRecord | null;
  readonly refused?: RefusedForm;
}

/** Does what the server does for the form, for a guest whose token a form cannot carry. Resolves to where to go. */
async function pageFor(intent: string, name: string, typed: string, { api, room, tournament }: Urls): Promise<string> {
  if (intent !== "open") {
    const route = intent === "quick" ? "quick-match" : "rooms";
    return room((await callApi<{ code: string }>(api(route), { name, sit: true, moves: true })).code);
  }
  const code = parseTournamentCode(typed) as string;
  const asRoom = (): Promise<string> => callApi(api(`rooms/${code}`)).then(() => room(code));
  const asTournament = (): Promise<string> => callApi(api(`tournaments/${code}`)).then(() => tournament(code));
  await callApi(api("me"), { name });
  if (parseRoomCode(typed) === null) return asTournament();
  return asRoom().catch((noRoom) => asTournament().catch(() => Promise.reject(noRoom)));
}

interface StartFormsProps {
  readonly page: HomeData;
  /** Whether the server is gone, so that sending the form would only bring the browser's error page. */
  readonly isCutOff: boolean;
}

/** The server answers this form, so it needs no script. The script adds quicker checks, and does without cookies. */
export function StartForms({ page: { player, refused }, isCutOff }: StartFormsProps): VNode {
  const urls = useUrls();
  const [problem, setProblem] = useState(refused?.problem);
  const name = useRef<HTMLInputElement>(null);
  const code = useRef<HTMLInputElement>(null);
  const submittedAt = useRef(Number.NEGATIVE_INFINITY);
  const knownAs = useTypedName(name, player?.name ?? null, setProblem);

  const submit = (event: SubmitEvent): void => {
    const typedCode = code.current?.value.trim() ?? "";
    const meansCode = typedCode !== "" || document.activeElement === code.current;
    const intent = event.submitter?.getAttribute("value") ?? (meansCode ? "open" : "create");
    if (intent === "open" && parseTournamentCode(typedCode) === null) {
      event.preventDefault();
      setProblem(t("A room code is six letters and digits, such as K7M2QX. A room's link works too."));
      code.current?.focus();
      return;
    }
    const isDouble = intent !== "open" && event.timeStamp - submittedAt.current < DOUBLE_CLICK_MS;
    if (isDouble || tabToken()) event.preventDefault();
    if (isDouble) return;
    submittedAt.current = event.timeStamp;
    if (!tabToken()) return;
    pageFor(intent, name.current?.value ?? "", typedCode, urls).then(goTo, ({ message }: Error) => setProblem(message));
  };

  return (
    <form class="home-forms" method="post" action={urls.home} onSubmit={submit}>
      {/* Enter presses a form's first button. This one has no intent, which leaves that to what was typed. */}
      <button type="submit" disabled={isCutOff} hidden />
      <label class="field">
        {t("Your name")}
        <input
          ref={name}
          type="text"
          name="name"
          defaultValue={refused?.name}
          placeholder={knownAs ?? t("Optional")}
          autocomplete="nickname"
          spellcheck={false}
        />
      </label>
      <button type="submit" disabled={isCutOff} name="intent" value="create" class="button primary large">
        {t("New room")}
      </button>
      <button type="submit" disabled={isCutOff} name="intent" value="quick" class="button large">
        {t("Quick match")}
      </button>
      <div class="home-code">
        <input
          ref={code}
          type="text"
          name="code"
          defaultValue={refused?.code}
          placeholder={t("Room code or link")}
          aria-label={t("Room code or link")}
          autocomplete="off"
          autocapitalize="characters"
          enterkeyhint="go"
          spellcheck={false}
          onInput={() => setProblem(undefined)}
        />
        <button type="submit" disabled={isCutOff} name="intent" value="open" class="button">
          {t("verb|Open")}
        </button>
      </div>
      <Problem
        text={
          isCutOff ? t("Rooms need the server, which cannot be reached. You can still play on this device.") : problem
        }
      />
    </form>
  );
}
