import { type Guest, type LinkPreview, parseLinkSecret } from "@shadowdrop/protocol";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { syncProgress } from "../../game/progress/progress";
import { GameFrame } from "../../game/shell/game-frame";
import { callApi } from "../../game/site/api";
import { useUrls } from "../../game/site/site";
import { replaceTabToken } from "../../game/site/tab-guest";
import { Problem } from "../../ui/problem";
import { useFocus } from "../../ui/use-focus";
import { type Task, useTask } from "../../ui/use-task";
import { rich, t } from "../../ui/words";
import { LinkQuestion } from "./link-question";

interface LinkData {
  /** As it stood in the address. */
  readonly code: string;
}

type Step =
  | { readonly is: "typing" }
  | { readonly is: "asking"; readonly code: string; readonly preview: LinkPreview }
  | { readonly is: "done"; readonly guest: Guest };

interface FormProps extends LinkData {
  readonly task: Task;
  readonly onCode: (typed: string) => void;
}

function CodeForm({ code, task, onCode }: FormProps): VNode {
  const field = useRef<HTMLInputElement>(null);
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    onCode(field.current?.value ?? "");
  };
  return (
    <>
      <h1>{t("Link this device")}</h1>
      <p class="muted">{t("For a code, choose “Use on another device” where you already play.")}</p>
      {/* The field has no name, so that a key never goes into the address before the script has loaded. */}
      <form onSubmit={submit}>
        <label class="field">
          {t("Code or recovery key")}
          <input
            ref={field}
            type="text"
            defaultValue={code}
            autocomplete="off"
            autocapitalize="characters"
            enterkeyhint="go"
            spellcheck={false}
          />
        </label>
        <button type="submit" class="button primary" aria-busy={task.isBusy}>
          {t("Continue")}
        </button>
      </form>
      <Problem text={task.problem} />
    </>
  );
}

function Done({ guest }: { readonly guest: Guest }): VNode {
  const urls = useUrls();
  return (
    <>
      <h1 ref={useFocus<HTMLHeadingElement>()} tabIndex={-1}>
        {rich("You are {name} here", { name: <bdi>{guest.name}</bdi> })}
      </h1>
      <p class="muted">{t("Your name, rounds and rating are the same on all your devices.")}</p>
      <div class="row">
        <a class="button primary" href={urls.home}>
          {t("verb|Play")}
        </a>
        <a class="button" href={urls.devices}>
          {t("Your devices")}
        </a>
      </div>
    </>
  );
}

/** Opening it spends nothing, since a chat app or a camera may open a link that nobody has chosen to follow. */
export function LinkPage({ page }: { readonly page: LinkData }): VNode {
  const urls = useUrls();
  const task = useTask();
  const [step, setStep] = useState<Step>({ is: "typing" });
  const check = (typed: string): void =>
    task.run(async () => {
      const code = parseLinkSecret(typed)?.text;
      if (!code)
        throw new Error(
          t("A code has 10 letters and digits, and a recovery key has 25. Neither has 0, 1, I, L, O or U."),
        );
      const preview = await callApi<LinkPreview>(urls.api("me/link-preview"), { code });
      const { becomes, current } = preview;
      setStep(becomes.id === current.id ? { is: "done", guest: current } : { is: "asking", code, preview });
    });
  const link = (code: string): void =>
    task.run(async () => {
      const { token, ...guest } = await callApi<Guest & { token?: string }>(urls.api("me/link"), { code });
      if (token) replaceTabToken(token);
      // A reload would otherwise say that the code is used.
      history.replaceState(history.state, "", urls.link());
      await syncProgress(urls);
      setStep({ is: "done", guest });
    });
  useEffect(() => void (page.code && check(page.code)), []);
  return (
    <GameFrame class="link-page">
      {step.is === "typing" && <CodeForm code={page.code} task={task} onCode={check} />}
      {step.is === "asking" && <LinkQuestion preview={step.preview} task={task} onLink={() => link(step.code)} />}
      {step.is === "done" && <Done guest={step.guest} />}
    </GameFrame>
  );
}
