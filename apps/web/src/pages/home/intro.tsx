import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Well } from "../../game/board/well";
import { settingsStore } from "../../game/settings/store";
import { recall, remember } from "../../game/storage/storage";
import { useFrames } from "../../ui/use-frames";
import { t } from "../../ui/words";
import { INTRO_MS, INTRO_STEPS, type IntroStep, introBoardsAt } from "./intro-script";

const SEEN = "intro-seen";
const REST_MS: number = INTRO_STEPS[0].stillMs;
/** The script moves no faster than this, so there is nothing new to draw in between. */
const BEAT_MS = 50;

function wantsStillness(): boolean {
  return settingsStore.getState().reducedMotion || matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** Plays by itself once, on a first visit. Otherwise it is a picture, whose steps can be played or paged through. */
export function Intro(): VNode {
  const [timeMs, setTimeMs] = useState(REST_MS);
  const [playing, setPlaying] = useState(false);
  const headMs = useRef(0);
  const section = useRef<HTMLElement>(null);

  const stop = (atMs: number): void => {
    setPlaying(false);
    setTimeMs(atMs);
  };
  const show = ({ fromMs, stillMs }: IntroStep): void => {
    remember(SEEN, true);
    headMs.current = fromMs;
    setPlaying(!wantsStillness());
    setTimeMs(wantsStillness() ? stillMs : fromMs);
  };

  useFrames((_nowMs, passedMs) => {
    headMs.current += passedMs;
    if (headMs.current >= INTRO_MS) stop(INTRO_MS);
    else setTimeMs(Math.floor(headMs.current / BEAT_MS) * BEAT_MS);
  }, playing);

  // On a phone it may be below the fold, and the one showing should not be spent there.
  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => {
        if (!entries.some(({ intersectionRatio }) => intersectionRatio >= 0.6)) return;
        observer.disconnect();
        if (!recall(SEEN)) show(INTRO_STEPS[0]);
      },
      { threshold: 0.6 },
    );
    if (section.current) observer.observe(section.current);
    return () => observer.disconnect();
  }, []);

  const [yours, theirs] = introBoardsAt(timeMs);
  const current = INTRO_STEPS.findLast(({ fromMs }) => fromMs <= timeMs) ?? INTRO_STEPS[0];
  const next = INTRO_STEPS.find(({ fromMs }) => fromMs > timeMs) ?? INTRO_STEPS[0];
  const press = (): void => {
    if (playing) stop(REST_MS);
    else show(wantsStillness() ? next : INTRO_STEPS[0]);
  };

  return (
    <section ref={section} class="intro" aria-label={t("How it works")}>
      <figure class="intro-yours">
        <Well board={yours} label={t("An example well")} shadow={theirs} shadowLabel={t("The shadow behind it")} />
        <figcaption class="caption">{t("You")}</figcaption>
      </figure>
      <ol>
        {INTRO_STEPS.map((step) => (
          <li key={step.fromMs} aria-current={step === current && "step"}>
            <button type="button" onClick={() => show(step)}>
              {step.title()}
            </button>
            <p>{step.text()}</p>
          </li>
        ))}
      </ol>
      <figure class="intro-theirs">
        <Well board={theirs} label={t("The other player's well")} />
        <figcaption class="caption">{t("Them")}</figcaption>
      </figure>
      <button type="button" class="button small" onClick={press}>
        {playing ? t("Skip") : t("Show me")}
      </button>
    </section>
  );
}
