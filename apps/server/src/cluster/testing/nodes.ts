import { createGuest, createRoom, until } from "@shadowdrop/client";
import { actionKind } from "@shadowdrop/engine";
import { decodeReplay, verifyReplay } from "@shadowdrop/replay";
import { launch } from "@shadowdrop/testing/command";
import { readMetrics } from "@shadowdrop/testing/metrics";
import { eventually } from "@shadowdrop/testing/raw-socket";
import { enter, startRound, topOut } from "@shadowdrop/testing/sessions";
import { expect, onTestFinished } from "vitest";
import WebSocket from "ws";

/** The built server as a node. `skewMs` sets its wall clock wrong. */
export async function startNode(env, skewMs = 0) {
  const skew = `const now = Date.now; Date.now = () => now() + ${skewMs};`;
  const NODE_OPTIONS = `--import data:text/javascript,${encodeURIComponent(skew)}`;
  const node = launch([], { ...env, METRICS_PORT: "0", LOG_LEVEL: "debug", NODE_OPTIONS });
  const origin = await node.serving();
  const metricsOrigin = await eventually(() => /(http:\S+)\/metrics/.exec(node.output.stdout)[1]);
  return { ...node, origin, metrics: () => readMetrics(metricsOrigin) };
}

/** A guest whose every new socket goes to whichever node `session.via` then names, as a load balancer might send it. */
export async function enterVia(node, code, who) {
  const route = { node };
  class Routed extends WebSocket {
    constructor(url) {
      super(route.node.origin.replace("http", "ws") + new URL(url).pathname);
    }
  }
  const session = await enter(`${node.origin}/r/${code}`, who, { WebSocket: Routed });
  const refusals = new Set();
  session.subscribe(({ refusal }) => refusal && refusals.add(refusal.code));
  const via = (next) => {
    route.node = next;
  };
  return Object.assign(session, { via, refusals });
}

/** A round in a room that `owner` runs, whose players keep moving their pieces. */
export async function playRound(owner, nodes) {
  const host = await createGuest(owner.origin, "Ann");
  const code = (await createRoom(owner.origin, { token: host.token })).split("/").at(-1);
  const players = [await enterVia(nodes[0], code, host), await enterVia(nodes[1], code, "Ben")];
  await startRound(...players);
  const moves = [0, 0];
  const timer = setInterval(() => {
    for (const [seat, player] of players.entries()) if (player.input(moves[seat] % 2 ? "left" : "right")) moves[seat]++;
  }, 50);
  const stopMoving = () => clearInterval(timer);
  onTestFinished(stopMoving);

  /** Resolves when each has seen a move that the other made after this call. */
  const progress = () =>
    Promise.all(
      players.map((player, seat) => {
        const since = player.roundTimeAt(performance.now());
        return until(player, ({ room }) => room.round.play.boards[1 - seat].timeMs > since);
      }),
    );

  /** Ann tops out. */
  const finish = async () => {
    stopMoving();
    await progress();
    topOut(players[0]);
    for (const player of players) await until(player, ({ phase }) => phase === "ended");
    expect(players[0].view.room.round.result).toEqual({ winner: 1, reason: "topOut" });
  };

  /** The round is in the archive once, verifies, and has every move that was made. */
  const expectFiled = async (node) => {
    await until(players[0], ({ room }) => room.round.replayStored);
    const { matches } = await (await fetch(`${node.origin}/api/rooms/${code}/history`)).json();
    expect(matches).toMatchObject([{ wins: [0, 1], rounds: [{ number: 1 }] }]);
    const [round] = matches[0].rounds;
    const bytes = await (await fetch(`${node.origin}/api/replays/${round.id}`)).arrayBuffer();
    const { replay } = decodeReplay(new Uint8Array(bytes));
    expect(verifyReplay(replay).ok).toBe(true);
    const isMove = (action) => ["left", "right"].includes(actionKind(action));
    expect(replay.players.map(({ actions }) => actions.filter(isMove).length)).toEqual(moves);
    return round;
  };
  await progress();
  return { code, players, progress, finish, expectFiled };
}
