import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { Problem } from "../../ui/problem";
import { t } from "../../ui/words";
import { useSite, useUrls } from "../site/site";

const COOKIE_SECONDS = 400 * 86_400;
/** The region that pseudo-languages are given. */
const PSEUDO = /-XA$/;

/** In that language, for someone who cannot read the page. */
function nameOf(language: string): string {
  const name = new Intl.DisplayNames(language, { type: "language" }).of(language) ?? language;
  return name.charAt(0).toLocaleUpperCase(language) + name.slice(1);
}

function reloadIn(language: string, basePath: string): void {
  const choice = `shadowdrop_language=${language}`;
  // biome-ignore lint/suspicious/noDocumentCookie: plain http has no Cookie Store.
  document.cookie = `${choice}; path=${basePath || "/"}; max-age=${COOKIE_SECONDS}; samesite=lax`;
  const address = new URL(location.href);
  if (document.cookie.split("; ").includes(choice)) address.searchParams.delete("lang");
  else address.searchParams.set("lang", language);
  history.replaceState(history.state, "", address);
  location.reload();
}

/** Choosing does not reload by itself, because arrow keys change a menu's value on their way through it. */
export function LanguageMenu(): VNode {
  const { language, languages, basePath } = useSite();
  const { path } = useUrls();
  const [chosen, setChosen] = useState(language);
  const [problem, setProblem] = useState<string | null>(null);
  const id = useId();
  const change = async (): Promise<void> => {
    const answer = await fetch(path("healthz")).catch(() => null);
    if (answer?.ok) reloadIn(chosen, basePath);
    else setProblem(t("Another language has to come from the server, which cannot be reached."));
  };
  return (
    <div class="language-menu">
      <label for={id} class="caption">
        <span aria-hidden="true">🌐 </span>
        {t("Language")}
      </label>
      <div class="row">
        <select
          id={id}
          class="field"
          value={chosen}
          aria-describedby={`${id}-note`}
          onChange={(event) => setChosen(event.currentTarget.value)}
        >
          {languages
            .filter((each) => each === language || !PSEUDO.test(each))
            .map((each) => (
              <option key={each} value={each} lang={each}>
                {nameOf(each)}
              </option>
            ))}
        </select>
        {chosen !== language && (
          <button type="button" class="button primary small" onClick={change}>
            <span aria-hidden="true">✓ </span>
            {t("Change language")}
          </button>
        )}
      </div>
      <p id={`${id}-note`} class="muted">
        {t("The translations are machine-made. Corrections are welcome.")}
      </p>
      <Problem text={problem} />
    </div>
  );
}
