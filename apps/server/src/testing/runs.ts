import { createBot } from "@shadowdrop/bot";
import { actionFor, actionKind, actionTime, createBoard, lockTick, packAction, playBoard } from "@shadowdrop/engine";
import { isRunFinished, runStart } from "@shadowdrop/protocol";
import { encodeBinary } from "@shadowdrop/replay";

const STEP_MS = 20;

/** A bot's finished run. Another `hand` gives another rhythm. A marathon's is that of a player who only drops. */
export function playRun(mode, seed, { piecesPerSecond = 4, hand = 1 } = {}) {
  const start = runStart(mode, seed);
  const bot = createBot({ level: 4, seed: hand, piecesPerSecond });
  const actions = [];
  let board = createBoard({ seed, start });
  const act = (action) => {
    if (action === null || isRunFinished(mode, board)) return;
    actions.push(action);
    board = playBoard(board, [action]).board;
  };
  for (let timeMs = STEP_MS; !isRunFinished(mode, board); timeMs += STEP_MS) {
    if (!board.piece) throw new Error(`The bot topped out in a ${mode} with the seed ${seed}`);
    act(lockTick(board, timeMs));
    const inputs = mode === "marathon" ? ["hardDrop"] : bot.inputsAt(board, null, timeMs);
    for (const kind of inputs) act(actionFor(board, kind, timeMs));
  }
  return { seed, rules: board.rules, players: [{ name: "You", start, actions }] };
}

export const actionsOf = (replay) => replay.players[0].actions;
export const lengthOf = (replay) => actionTime(actionsOf(replay).at(-1));
export const withPlayer = (replay, changes) => ({ ...replay, players: [{ ...replay.players[0], ...changes }] });

/** The same inputs at the times that `timeOf` makes of theirs, kept a millisecond apart. */
export function retimed(replay, timeOf) {
  let lastMs = -1;
  const actions = actionsOf(replay).map((action, index) => {
    lastMs = Math.max(lastMs + 1, Math.round(timeOf(actionTime(action), index)));
    return packAction(lastMs, actionKind(action));
  });
  return withPlayer(replay, { actions });
}

/** Talks to servers about challenges, and keeps their time: `now` stands still until it is changed. */
export class ChallengeDriver {
  now = Date.parse("2031-03-05T12:00:00Z");

  constructor(...servers) {
    this.servers = servers;
    for (const { backend } of servers) Object.assign(backend, { now: () => this.now, dateOf: (time) => time });
  }

  /** The servers take turns. Resolves to the answer, or to a refusal's code. */
  async call(path, guest, request = {}) {
    this.servers.push(this.servers.shift());
    const headers = { ...(guest && { authorization: `Bearer ${guest.token}` }), ...request.headers };
    const answer = await (await fetch(`${this.servers[0].origin}/api/${path}`, { ...request, headers })).json();
    return answer.error?.code ?? answer;
  }

  send = (path, guest, replay) => this.call(path, guest, { method: "POST", body: encodeBinary(replay) });
  begin = (board, guest) => this.call(`challenges/${board}/attempts`, guest, { method: "POST" });
  board = (path, guest) => this.call(`challenges/${path}`, guest);

  /** Sends the replay after a countdown and its own length, or after `passedMs`. */
  finish(attempt, guest, replay, passedMs = 3000 + lengthOf(replay)) {
    this.now += passedMs;
    return this.send(`attempts/${attempt.id}`, guest, replay);
  }

  /** A whole ranked run that takes `timeMs`, in a rhythm of the guest's own. */
  async enter(board, guest, timeMs) {
    const attempt = await this.begin(board, guest);
    const played = playRun(board, attempt.seed, { hand: guest.hand });
    const replay = retimed(played, (ms) => (ms * timeMs) / lengthOf(played));
    return { ...(await this.finish(attempt, guest, replay)), attempt, replay };
  }

  guests(...names) {
    const headers = { "content-type": "application/json" };
    const make = (name) => this.call("guests", null, { method: "POST", headers, body: JSON.stringify({ name }) });
    return Promise.all(names.map(async (name, index) => ({ ...(await make(name)), hand: index + 1 })));
  }
}
