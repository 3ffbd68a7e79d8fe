import type { ChallengeLink, PlayerRecord } from "@shadowdrop/protocol";
import type { VNode } from "preact";
import { playerName } from "../../game/players/player-link";
import { Invitation } from "../../game/qr-code/invitation";
import { MODES, printMark, soloGame } from "../../game/runs/modes";
import { RunView } from "../../game/runs/run-view";
import { useRuns } from "../../game/runs/use-runs";
import { useShadow } from "../../game/runs/use-shadow";
import { Fault } from "../../game/shell/fault";
import { GameFrame } from "../../game/shell/game-frame";
import { useUrls } from "../../game/site/site";
import { challengeUrl } from "../../game/times/addresses";
import { useOwnName } from "../../game/times/own-name";
import { TimesTable } from "../../game/times/times-table";
import { useFresh } from "../../game/times/use-fresh";
import { Problem } from "../../ui/problem";
import { rich, t } from "../../ui/words";
import { rowsOf, verdictOf } from "./results";
import { type Answering, useAnswer } from "./use-answer";

export interface ChallengeData {
  readonly viewer: PlayerRecord;
  readonly link: ChallengeLink | null;
}

function AnswerNote({ posted, send }: Answering): VNode {
  if (!posted) return <p>{t("Sending your answer…")}</p>;
  const outcomes = {
    won: t("You won. Your best answer counts."),
    lost: t("You lost. Your best answer counts."),
    drawn: t("A draw. Your best answer counts."),
  };
  if ("answer" in posted) return <p role="alert">{outcomes[posted.answer.outcome]}</p>;
  return (
    <>
      <Problem text={`${t("Your answer is not in.")} ${posted.problem}`} />
      {!posted.isFinal && (
        <button type="button" class="button small" onClick={send}>
          {t("Send it again")}
        </button>
      )}
    </>
  );
}

function Challenge({ viewer, rendered }: { readonly viewer: PlayerRecord; readonly rendered: ChallengeLink }): VNode {
  const urls = useUrls();
  const runs = useRuns();
  const { run } = runs;
  const [link, refresh] = useFresh(rendered, urls.api(`challenge-links/${rendered.id}`), run === null);
  const { id, mode, seed, maker, answers } = link;
  const isMaker = link.viewer !== null && link.viewer === maker.player;
  const { shadow, hasFailed } = useShadow({
    ...maker,
    name: isMaker ? t("in place of a name|your run") : playerName(maker.name),
  });
  const answering = useAnswer(link, isMaker ? null : (run?.game ?? null), refresh);
  const ownName = useOwnName(viewer, refresh);
  const begin = (): void => runs.countDown(soloGame(mode, seed));
  if (run) {
    const note = !isMaker && <AnswerNote {...answering} />;
    const isSent = answering.posted !== null && "answer" in answering.posted;
    const exit = { verb: t("See results"), run: runs.leave };
    return (
      <GameFrame fill>
        <RunView run={run} shadow={shadow} isUnsaved isSent={isSent} onRestart={begin} exit={exit} note={note} />
      </GameFrame>
    );
  }

  const isTimed = MODES[mode].left !== undefined;
  const toBeat = <b>{printMark(mode, maker.mark)}</b>;
  const concerning = answers.filter(({ player }) => isMaker || (player !== null && player === link.viewer));
  return (
    <GameFrame class="leaderboard challenge">
      <p class="caption">{MODES[mode].name()}</p>
      <h1>
        {isMaker ? t("Your challenge") : rich("{name} challenges you", { name: <bdi>{playerName(maker.name)}</bdi> })}
      </h1>
      <p class="muted">
        {MODES[mode].pitch()}{" "}
        {isTimed
          ? rich("The pieces are the same for both, and the time to beat is {time}.", { time: toBeat })
          : rich("The pieces are the same for both, and the score to beat is {score}.", { score: toBeat })}
      </p>
      <button type="button" class={isMaker ? "button" : "button primary large"} onClick={begin}>
        {isMaker ? t("Race your own shadow") : t("verb|Play")}
      </button>
      <Problem text={hasFailed && t("The shadow's run could not be fetched. You can play without it.")} />
      {ownName}
      {concerning.length > 0 && (
        <div class="own-place verdicts">
          {concerning.map((answer) => (
            <p key={answer.run}>{verdictOf(link, answer)}</p>
          ))}
        </div>
      )}
      <TimesTable
        label={t("Results")}
        rows={rowsOf(link)}
        markName={isTimed ? t("duration of a run|Time") : t("Score")}
      />
      {isMaker && answers.length === 0 && (
        <p class="muted">{t("Nobody has answered yet. Their results will show here.")}</p>
      )}
      {isMaker && <Invitation of="Challenge" path={challengeUrl(urls, id)} />}
    </GameFrame>
  );
}

export function ChallengePage({ page: { viewer, link } }: { readonly page: ChallengeData }): VNode {
  const urls = useUrls();
  if (link) return <Challenge viewer={viewer} rendered={link} />;
  return (
    <Fault
      sign="404"
      title={t("No such challenge")}
      detail={t("The link may be cut short, or this server no longer keeps it.")}
    >
      <a class="button primary" href={urls.solo}>
        {t("Play solo")}
      </a>
    </Fault>
  );
}
