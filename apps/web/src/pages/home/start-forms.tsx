import { type PlayerRecord, parseRoomCode } from "@shadowdrop/protocol";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { callApi } from "../../game/site/api";
import { useUrls } from "../../game/site/site";
import { goTo, tabToken } from "../../game/site/tab-guest";
import type { Urls } from "../../game/site/urls";
import { Problem } from "../../ui/problem";
import { useTypedName } from "./use-typed-name";

const NOT_A_CODE = "A room code is six letters and digits, such as K7M2QX. A room's link works too.";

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

/** Does what the server does for the form, for a guest whose token a form cannot carry. Resolves to the room's code. */
async function roomFor(intent: string, name: string, code: string | null, { api }: Urls): Promise<string> {
  if (code === null) {
    const route = intent === "quick" ? "quick-match" : "rooms";
    return (await callApi<{ code: string }>(api(route), { name, sit: true, moves: true })).code;
  }
  await Promise.all([callApi(api("me"), { name }), callApi(api(`rooms/${code}`))]);
  return code;
}

/** The server answers this form, so it needs no script. The script adds quicker checks, and does without cookies. */
export function StartForms({ page: { player, refused } }: { readonly page: HomeData }): VNode {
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
    const wanted = intent === "open" ? parseRoomCode(typedCode) : null;
    if (intent === "open" && wanted === null) {
      event.preventDefault();
      setProblem(NOT_A_CODE);
      code.current?.focus();
      return;
    }
    const isDouble = intent !== "open" && event.timeStamp - submittedAt.current < DOUBLE_CLICK_MS;
    if (isDouble || tabToken()) event.preventDefault();
    if (isDouble) return;
    submittedAt.current = event.timeStamp;
    if (!tabToken()) return;
    roomFor(intent, name.current?.value ?? "", wanted, urls).then(
      (room) => goTo(urls.room(room)),
      ({ message }: Error) => setProblem(message),
    );
  };

  return (
    <form class="home-forms" method="post" action={urls.home} onSubmit={submit}>
      {/* Enter presses a form's first button. This one has no intent, which leaves that to what was typed. */}
      <button type="submit" hidden />
      <label class="field">
        Your name
        <input
          ref={name}
          type="text"
          name="name"
          defaultValue={refused?.name}
          placeholder={knownAs ?? "Optional"}
          autocomplete="nickname"
          spellcheck={false}
        />
      </label>
      <button type="submit" name="intent" value="create" class="button primary large">
        New room
      </button>
      <button type="submit" name="intent" value="quick" class="button large">
        Quick match
      </button>
      <div class="home-code">
        <input
          ref={code}
          type="text"
          name="code"
          defaultValue={refused?.code}
          placeholder="Room code or link"
          aria-label="Room code or link"
          autocomplete="off"
          autocapitalize="characters"
          enterkeyhint="go"
          spellcheck={false}
          onInput={() => setProblem(undefined)}
        />
        <button type="submit" name="intent" value="open" class="button">
          Open
        </button>
      </div>
      <Problem text={problem} />
    </form>
  );
}
