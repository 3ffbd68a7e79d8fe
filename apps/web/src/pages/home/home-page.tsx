import { cellsOf, type PieceKind } from "@shadowdrop/engine";
import { blockPath, CELL, DEFAULT_LOOK } from "@shadowdrop/painter";
import type { VNode } from "preact";
import { GameFrame } from "../../game/shell/game-frame";
import { useUrls } from "../../game/site/site";
import { dailyUrl } from "../../game/times/addresses";
import { rich, t } from "../../ui/words";
import { Intro } from "./intro";
import { Lobby } from "./lobby";
import { OwnLinks } from "./own-links";
import { RecentRounds } from "./recent-rounds";
import { type HomeData, StartForms } from "./start-forms";
import { usePublicRooms } from "./use-public-rooms";

interface WayProps {
  readonly href: string;
  readonly piece: PieceKind;
  readonly title: string;
  readonly text: string;
}

function Way({ href, piece, title, text }: WayProps): VNode {
  const blocks = cellsOf({ kind: piece, rotation: 0, x: 0, y: 0 }).map(([x, y]) =>
    blockPath(x * CELL, -(y + 1) * CELL),
  );
  return (
    <a href={href}>
      <svg viewBox={`0 ${-3 * CELL} ${3 * CELL} ${2 * CELL}`} aria-hidden="true">
        <path fill={DEFAULT_LOOK.inks[piece]} d={blocks.join("")} />
      </svg>
      <b>{title}</b> <small class="muted">{text}</small>
    </a>
  );
}

export function HomePage({ page }: { readonly page: HomeData }): VNode {
  const urls = useUrls();
  const lobby = usePublicRooms();
  const { isCutOff } = lobby;
  return (
    <GameFrame class="home">
      <div class="home-start">
        <h1>{rich("Your clear is {theirProblem}", { theirProblem: <span>{t("their problem.")}</span> })}</h1>
        <p class="home-pitch">{t("A falling-block duel in the browser. Open a room, send the link, and play.")}</p>
        <StartForms page={page} isCutOff={isCutOff} />
        <OwnLinks key={isCutOff} rendered={page.player} />
      </div>
      <Intro />
      <nav class="home-ways" aria-label={t("More ways to play")}>
        <Way href={dailyUrl(urls)} piece="Z" title={t("Daily")} text={t("One Dig for all")} />
        <Way href={urls.solo} piece="L" title={t("Solo")} text={t("Three modes")} />
        <Way href={urls.bot} piece="T" title={t("Play a bot")} text={t("Five levels")} />
        <Way href={urls.replay()} piece="S" title={t("Replays")} text={t("Watch a file")} />
        <Way href={urls.path("duo")} piece="J" title={t("Two on one device")} text={t("Keys, gamepads or touch")} />
      </nav>
      <Lobby {...lobby} />
      {!isCutOff && <RecentRounds />}
    </GameFrame>
  );
}
