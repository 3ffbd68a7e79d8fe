import type { BotLevel } from "@shadowdrop/bot";
import { addsProgress, mergeProgress, PROGRESS_LIMITS, type Progress, type SoloMode } from "@shadowdrop/protocol";
import { useLayoutEffect } from "preact/hooks";
import { createStore } from "zustand/vanilla";
import { useStore } from "../../ui/use-store";
import { callApi } from "../site/api";
import { useUrls } from "../site/site";
import type { Urls } from "../site/urls";
import { type Copy, changeBy, eraseCopy, readCopy, writeCopy } from "./stored-progress";

/** Whoever waits for a sync goes on after this, and the sync ends by itself. */
const SYNC_WITHIN_MS = 5000;

const NOTHING: Copy = { progress: mergeProgress(), own: null, isSent: false };

/** This page's own copy, which is all there is where storage is blocked. */
const held = createStore<Copy>(() => NOTHING);
/** Counts them, so that an answer from before one brings nothing back. */
let erasures = 0;

/** Takes in what other tabs have stored, even unheard. */
function load(): Copy {
  const [stored, mine] = [readCopy(), held.getState()];
  held.setState({
    progress: mergeProgress(stored.progress, mine.progress),
    own: stored.own ?? mine.own,
    isSent: addsProgress(stored.progress, mine.progress) ? mine.isSent : stored.isSent,
  });
  return held.getState();
}

function save(copy: Copy): void {
  held.setState(copy);
  writeCopy(copy);
}

function dropHeld(): void {
  erasures++;
  held.setState(NOTHING);
}

function hearOtherTab(event: StorageEvent): void {
  const change = changeBy(event);
  if (change === "erased") dropHeld();
  if (change !== "written") return;
  const copy = load();
  // That tab may have written before it could see this one's last game.
  if (addsProgress(readCopy().progress, copy.progress)) writeCopy(copy);
}

/**
 * A page that can store nothing needs a new id each time. So once half the places are taken, a newcomer counts on in
 * one of the smaller tallies, and the bound costs no games.
 */
function tallyIdAmong({ tallies }: Progress): string {
  const [high = 0, low = 0] = crypto.getRandomValues(new Uint32Array(2));
  const shared = tallies.length >= PROGRESS_LIMITS.tallies / 2 && tallies.at(-1 - (low % (tallies.length >> 1)));
  return shared ? shared.id : high.toString(36) + low.toString(36);
}

export function recordBotGame(level: BotLevel, outcome: "won" | "lost"): void {
  const { progress, own } = load();
  const id = own ?? tallyIdAmong(progress);
  const before = progress.tallies.find((tally) => tally.id === id)?.[outcome][level - 1] ?? 0;
  const counts = [...Array(level - 1).fill(0), Math.min(before + 1, PROGRESS_LIMITS.games)];
  const tally = { id, won: [], lost: [], [outcome]: counts };
  save({ progress: mergeProgress(progress, { tallies: [tally] }), own: id, isSent: false });
}

/** Returns whether the mark is a new best. */
export function recordBest(mode: SoloMode, mark: number): boolean {
  const { progress, own } = load();
  const offered = { bests: { [mode]: mark } };
  if (!addsProgress(progress, offered)) return false;
  save({ progress: mergeProgress(progress, offered), own, isSent: false });
  return true;
}

async function exchange(urls: Urls, isVisit: boolean): Promise<void> {
  const url = urls.api("me/progress");
  const since = erasures;
  let theirs = await callApi<Progress>(url);
  if (erasures !== since) return;
  const { progress, isSent } = load();
  // What a server once had and now lacks may have been deleted from another device, and a visit must not undo that.
  if (!(isVisit && isSent) && addsProgress(theirs, progress)) theirs = await callApi<Progress>(url, progress);
  if (erasures !== since) return;
  const mine = load();
  const merged = mergeProgress(mine.progress, theirs);
  save({ progress: merged, own: mine.own, isSent: mine.isSent || !addsProgress(theirs, merged) });
}

/**
 * Gives the server's player and this browser each what only the other has. It never rejects: what could not be sent
 * goes the next time.
 */
export function syncProgress(urls: Urls, { isVisit = false } = {}): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, SYNC_WITHIN_MS);
    const end = (): void => {
      clearTimeout(timer);
      resolve();
    };
    if (navigator.onLine === false) end();
    else exchange(urls, isVisit).then(end, end);
  });
}

/** Empties this browser's copy, in every tab. The server's is left alone. */
export function forgetProgress(): void {
  dropHeld();
  eraseCopy();
}

/** The player's progress, for a component inside one that keeps it up with `useProgress`. */
export function useHeldProgress(): Progress {
  return useStore(held, (copy) => copy.progress);
}

/** The player's progress, kept up with other tabs and devices. It is empty in the first render, as the server's is. */
export function useProgress(): Progress {
  const urls = useUrls();
  useLayoutEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    const visit = (): void => {
      load();
      if (!document.hidden) void syncProgress(urls, { isVisit: true });
    };
    addEventListener("storage", hearOtherTab, options);
    for (const type of ["online", "visibilitychange"]) addEventListener(type, visit, options);
    visit();
    return () => listening.abort();
  }, [urls]);
  return useHeldProgress();
}
