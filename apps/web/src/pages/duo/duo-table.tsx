import { otherSeat, type Pair, SEATS, type Seat } from "@shadowdrop/engine";
import type { Replay } from "@shadowdrop/replay";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Card } from "../../game/local/card";
import { randomSeed } from "../../game/local/local-game";
import { useAutomaticPause, usePhase } from "../../game/local/use-phase";
import { Countdown } from "../../game/play/countdown";
import { Play } from "../../game/play/play";
import { isolated } from "../../game/room/wording";
import { Confirm } from "../../ui/confirm";
import { ICONS, IconButton } from "../../ui/icon";
import { useStore } from "../../ui/use-store";
import { t } from "../../ui/words";
import { ScoreBar, StartBar } from "./bars";
import { type Match, winnerOf, withNewRound } from "./match/match";
import { outcomeOf, ResultCard } from "./match/result-card";
import { TermsDialog } from "./match/terms-dialog";
import { usePauseKeys } from "./match/use-pause-keys";
import { controlsOn, isFree } from "./players/devices";
import { JoinCard } from "./players/join-card";
import { nameOf } from "./players/player";
import { PlayerDialog } from "./players/player-dialog";
import type { Seating } from "./players/use-devices";
import { changePlayer, changeTerms, preferencesStore } from "./preferences";

interface DuoTableProps {
  readonly match: Match | null;
  readonly seating: Seating;
  readonly onChange: (match: Match | null) => void;
  readonly onWatch: (replay: Replay) => void;
}

/** Both players' sides, with whatever the match asks of them next. */
export function DuoTable({ match, seating, onChange, onWatch }: DuoTableProps): VNode {
  const { players, terms } = useStore(preferencesStore, (preferences) => preferences);
  const { devices } = seating;
  const [dialog, setDialog] = useState<Seat | "rules" | "end" | null>(null);
  const game = match?.rounds.at(-1) ?? null;
  const phase = usePhase(game);
  const names: Pair<string> = [nameOf(players[0].name, 0), nameOf(players[1].name, 1)];
  const controls = SEATS.map((seat) => controlsOn(devices[seat], players[seat]));
  const isReady = !devices.some(isFree);
  const isDecided = match !== null && winnerOf(match) !== null;
  const isJoining = !match || (phase === "paused" && !isReady);

  const close = (): void => setDialog(null);
  const pause = (): void => game?.pause(performance.now());
  const resume = (round = game): void => {
    if (isReady) round?.resume(performance.now());
  };
  const playRound = (): void => {
    const next = withNewRound(match && !isDecided ? match : { terms, rounds: [] }, randomSeed(), names);
    resume(next.rounds.at(-1));
    onChange(next);
  };
  useAutomaticPause(game);
  usePauseKeys(
    game,
    controls.flatMap(({ keys }) => keys.pause),
    resume,
  );
  useLayoutEffect(() => (isReady ? undefined : pause()), [isReady]);

  const side = (seat: Seat): VNode => {
    const labels = {
      front: t("{name}'s board", { name: isolated(names[seat]) }),
      back: t("{name}'s shadow", { name: isolated(names[otherSeat(seat)]) }),
    };
    return (
      <section key={seat} class="duo-side" aria-label={seat === 0 ? t("Left player") : t("Right player")}>
        <Play
          driver={game?.drivers[seat] ?? null}
          live={phase === "running"}
          labels={labels}
          sideBySide={false}
          controls={controls[seat]}
        />
        {isJoining && (
          <div class="overlay">
            <JoinCard
              keys={players[seat].keys}
              device={devices[seat]}
              onJoin={() => seating.join(seat)}
              onEdit={() => setDialog(seat)}
            />
          </div>
        )}
      </section>
    );
  };
  const endButton = (
    <button type="button" class="button" onClick={isDecided ? () => onChange(null) : () => setDialog("end")}>
      {isDecided ? t("New match") : t("End the match")}
    </button>
  );
  const overlays = match &&
    game && {
      running: <Countdown key={game} driver={game.drivers[0]} />,
      paused: (
        <Card key="paused" title={t("Paused")}>
          <button type="button" class="button primary" onClick={() => resume()}>
            {t("Resume")}
          </button>
          {SEATS.map((seat) => (
            <button key={seat} type="button" class="button small" onClick={() => setDialog(seat)}>
              {t("{name}'s controls", { name: isolated(names[seat]) })}
            </button>
          ))}
          {endButton}
        </Card>
      ),
      over: (
        <ResultCard title={outcomeOf(match, names)} rounds={match.rounds} onWatch={onWatch}>
          <button type="button" class="button primary" onClick={playRound}>
            {isDecided ? t("Rematch") : t("Next round")}
          </button>
          {endButton}
        </ResultCard>
      ),
    };
  const leave = (seat: Seat): void => {
    seating.leave(seat);
    close();
  };
  return (
    <div class="local duo">
      <h1 class="visually-hidden">{t("Two on one device")}</h1>
      <ScoreBar names={names} match={match}>
        {phase === "running" && (
          // A tap is no click while the other player's finger is down.
          <span onTouchEnd={pause}>
            <IconButton label={t("Pause")} path={ICONS.pause} onClick={pause} />
          </span>
        )}
      </ScoreBar>
      <div class="duo-sides">{SEATS.map(side)}</div>
      {!isJoining && <div class="overlay">{overlays?.[phase]}</div>}
      {!match && <StartBar terms={terms} isReady={isReady} onRules={() => setDialog("rules")} onStart={playRound} />}
      {match && isJoining && (
        <div class="duo-start">
          <p class="muted">{t("The match is paused until both have joined.")}</p>
          {endButton}
        </div>
      )}
      <p class="visually-hidden" role="status">
        {match && phase === "over" && outcomeOf(match, names)}
      </p>
      {typeof dialog === "number" && (
        <PlayerDialog
          seat={dialog}
          players={players}
          onChange={(changes) => changePlayer(dialog, changes)}
          onLeave={isFree(devices[dialog]) ? undefined : () => leave(dialog)}
          onClose={close}
        />
      )}
      {dialog === "rules" && <TermsDialog terms={terms} names={names} onChange={changeTerms} onClose={close} />}
      {dialog === "end" && (
        <Confirm
          title={t("End the match?")}
          loss={t("Its score and replays would be lost.")}
          verb={t("End the match")}
          keep={t("Keep playing")}
          onConfirm={() => onChange(null)}
          onClose={close}
        />
      )}
    </div>
  );
}
