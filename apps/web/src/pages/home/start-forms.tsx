import { parseRoomCode } from "@shadowdrop/protocol";
import type { TargetedEvent, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { useUrls } from "../../game/site/site";
import { Problem } from "../../ui/problem";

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
  readonly guestName: string | null;
  readonly refused?: RefusedForm;
}

/** The server answers these forms, so they need no script. The script only adds quicker checks. */
export function StartForms({ page: { guestName, refused } }: { readonly page: HomeData }): VNode {
  const { home } = useUrls();
  const [problem, setProblem] = useState(refused?.problem);
  const name = useRef<HTMLInputElement>(null);
  const code = useRef<HTMLInputElement>(null);
  const submittedAt = useRef(Number.NEGATIVE_INFINITY);

  const start = (event: Event): void => {
    if (event.timeStamp - submittedAt.current < DOUBLE_CLICK_MS) event.preventDefault();
    else submittedAt.current = event.timeStamp;
  };
  const open = (event: Event): void => {
    if (parseRoomCode(code.current?.value ?? "") !== null) return;
    event.preventDefault();
    setProblem(NOT_A_CODE);
    code.current?.focus();
  };
  const addName = ({ formData }: TargetedEvent<HTMLFormElement, FormDataEvent>): void =>
    formData.set("name", name.current?.value ?? "");

  return (
    <div class="home-forms">
      <form method="post" action={home} onSubmit={start}>
        <label class="field">
          Your name
          <input
            ref={name}
            type="text"
            name="name"
            defaultValue={refused?.name}
            placeholder={guestName ?? "Optional"}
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
      </form>
      <form class="home-code" method="post" action={home} onSubmit={open} onFormData={addName}>
        <input type="hidden" name="intent" value="open" />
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
        <button type="submit" class="button">
          Open
        </button>
      </form>
      <Problem text={problem} />
    </div>
  );
}
