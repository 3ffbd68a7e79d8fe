// Prints the README's pairing times: for each kind of event, its slowest stage over three seeds.
import { type MatchResult, type Pair, pairSwiss } from "../index";
import { randomFrom } from "../shuffle";
import { field, play } from "./events";

const everyPair = (players: string[]): Pair[] =>
  players.flatMap((a, index) => players.slice(0, index).map((b): Pair => [a, b]));
const clubs = (size: number): Pair[] =>
  Array.from({ length: 512 / size }, (_, club) => everyPair(field(512).slice(club * size, (club + 1) * size))).flat();

const EVENTS = [
  { name: "no draws", count: 512, drawn: 0 },
  { name: "a fifth drawn", count: 512, drawn: 0.2 },
  { name: "a fifth drawn, with a bye", count: 511, drawn: 0.2 },
  { name: "everyone level", count: 512, drawn: 1 },
  { name: "everyone level, with a bye", count: 511, drawn: 1 },
  { name: "clubs of 16 kept apart", count: 512, drawn: 0.2, apart: clubs(16) },
  { name: "300 kept apart, which forces repeats", count: 512, drawn: 0.2, apart: everyPair(field(300)) },
];

for (const { name, count, drawn, apart } of EVENTS) {
  let [cpuMs, wallMs] = [0, 0];
  for (const seed of [1, 2, 3]) {
    const random = randomFrom(seed);
    const results: MatchResult[] = [];
    for (let stage = 1; stage <= 9; stage++) {
      const [cpu, wall] = [process.cpuUsage(), performance.now()];
      const pairs = pairSwiss(field(count), results, `${seed}:${stage}`, apart);
      const { user, system } = process.cpuUsage(cpu);
      cpuMs = Math.max(cpuMs, (user + system) / 1000);
      wallMs = Math.max(wallMs, performance.now() - wall);
      results.push(...pairs.map((pair) => play(pair, random, drawn)));
    }
  }
  console.log(`${name}: ${Math.round(cpuMs)} ms of processor, ${Math.round(wallMs)} ms in all`);
}
