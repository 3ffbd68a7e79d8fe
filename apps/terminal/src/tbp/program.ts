import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as delay } from "node:timers/promises";
import { Failure } from "../failure";
import { type BotMessage, type GameMessage, type Move, parseBotMessage, type TbpPosition } from "./messages";
import type { Tracer } from "./trace";

export const ANSWER_WITHIN_MS = 20_000;
const QUIT_WITHIN_MS = 500;
const LONGEST_LINE = 1024 * 1024;
const KEPT_ERROR_OUTPUT = 1000;
/** In a process group of its own, Ctrl+C reaches only us, and a wrapper script's children can be ended with it. */
const HAS_GROUPS = process.platform !== "win32";

interface Question {
  readonly type: BotMessage["type"];
  readonly timer: NodeJS.Timeout;
  answered(message: BotMessage): void;
}

export interface ProgramOptions {
  readonly answerWithinMs?: number;
  readonly trace?: Tracer;
  /** Said if there is no such program. */
  readonly hint?: string;
}

/** A child process that speaks the Tetris Bot Protocol on its standard input and output. */
export class TbpProgram {
  /** Rejects once the program has broken the protocol, reported an error or died. */
  readonly failed: Promise<never>;
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly exited: Promise<unknown>;
  private reject: (failure: Failure) => void = () => undefined;
  private failure: Failure | null = null;
  /** A race with `failed` for each answer would keep every answer until the program ends. */
  private rejectAnswer: (failure: Failure) => void = () => undefined;
  private awaited: Question | null = null;
  private calculating = false;
  private killed = false;
  private partialLine = "";
  private errorOutput = "";
  private readonly killOnExit = (): void => this.kill();

  constructor(
    private readonly command: string,
    commandArguments: readonly string[],
    private readonly options: ProgramOptions = {},
  ) {
    this.failed = new Promise((_, reject) => {
      this.reject = reject;
    });
    // It also rejects after a normal quit, when nobody is listening.
    this.failed.catch(() => undefined);
    this.child = spawn(command, commandArguments, { detached: HAS_GROUPS });
    this.exited = new Promise((resolve) => this.child.on("close", resolve));
    this.child.on("error", ({ code, message }: NodeJS.ErrnoException) =>
      this.fail(code === "ENOENT" ? `was not found. ${options.hint ?? ""}`.trim() : `could not be started: ${message}`),
    );
    this.child.on("close", (status, signal) =>
      this.fail(signal ? `was ended by ${signal}` : `exited with status ${status}`),
    );
    // Writing to a dead program fails, and its exit says more.
    this.child.stdin.on("error", () => undefined);
    this.child.stdout.setEncoding("utf8").on("data", (text: string) => this.read(text));
    this.child.stderr.setEncoding("utf8").on("data", (text: string) => {
      for (const line of text.split("\n")) if (line.trim()) options.trace?.("!", line);
      this.errorOutput = (this.errorOutput + text).slice(-KEPT_ERROR_OUTPUT);
    });
    process.on("exit", this.killOnExit);
  }

  /** Whether it owes an answer. */
  get isBusy(): boolean {
    return this.awaited !== null;
  }

  /** Agrees on the rules, and resolves to the bot's name. */
  greet(): Promise<string> {
    const greeted = new Promise<string>((resolve) => {
      this.expect("info", ({ name }) => {
        this.send({ type: "rules", randomizer: "seven_bag" });
        this.expect("ready", () => resolve(name));
      });
    });
    return Promise.race([greeted, this.failed]);
  }

  start(position: TbpPosition): void {
    this.stop();
    this.calculating = true;
    this.send({ type: "start", ...position });
  }

  suggest(answered: (moves: readonly Move[]) => void): void {
    this.send({ type: "suggest" });
    this.expect("suggestion", ({ moves }) => answered(moves));
  }

  /** As `suggest`, for a caller that waits. It rejects when `failed` does. */
  suggestion(): Promise<readonly Move[]> {
    return new Promise((resolve, reject) => {
      this.rejectAnswer = reject;
      if (this.failure) reject(this.failure);
      else this.suggest(resolve);
    });
  }

  /** A bot that is stopped may never give an answer that it owes, so that comes first. */
  stop(): void {
    if (this.awaited) this.awaited.answered = () => this.stop();
    else if (this.calculating) {
      this.calculating = false;
      this.send({ type: "stop" });
    }
  }

  send(message: GameMessage): void {
    if (!this.child.stdin.writable) return;
    const line = JSON.stringify(message);
    this.options.trace?.(">", line);
    this.child.stdin.write(`${line}\n`);
  }

  async close(): Promise<void> {
    this.send({ type: "quit" });
    this.child.stdin.end();
    await Promise.race([this.exited, delay(QUIT_WITHIN_MS)]);
    this.kill();
    // Where nothing else collects ended processes, as in many containers, it would stay listed.
    const { pid, exitCode, signalCode } = this.child;
    if (pid !== undefined && exitCode === null && signalCode === null) await once(this.child, "exit");
  }

  private expect<Type extends BotMessage["type"]>(
    type: Type,
    answered: (message: Extract<BotMessage, { type: Type }>) => void,
  ): void {
    const { answerWithinMs = ANSWER_WITHIN_MS } = this.options;
    const timer = setTimeout(() => this.fail(`sent no ${type} within ${answerWithinMs / 1000} s`), answerWithinMs);
    this.awaited = { type, timer, answered };
  }

  private read(text: string): void {
    const lines = (this.partialLine + text).split("\n");
    this.partialLine = lines.pop() ?? "";
    for (const line of lines) {
      if (!line.trim()) continue;
      this.options.trace?.("<", line);
      this.hear(parseBotMessage(line));
    }
    if (this.partialLine.length > LONGEST_LINE) this.fail("printed a line of more than a megabyte");
  }

  private hear(message: BotMessage | null | string): void {
    const { awaited } = this;
    if (typeof message === "string") this.fail(message);
    else if (message?.type === "error") this.fail(`reported an error: ${message.reason}`);
    else if (awaited && message?.type === awaited.type) {
      clearTimeout(awaited.timer);
      this.awaited = null;
      awaited.answered(message);
    }
  }

  private fail(what: string): void {
    const said = this.errorOutput.trim();
    this.failure ??= new Failure(`The bot "${this.command}" ${what}${said && `\nIts last error output:\n${said}`}`);
    this.reject(this.failure);
    this.rejectAnswer(this.failure);
    this.kill();
  }

  private kill(): void {
    clearTimeout(this.awaited?.timer);
    const { pid } = this.child;
    process.off("exit", this.killOnExit);
    if (pid === undefined || this.killed) return;
    this.killed = true;
    try {
      process.kill(HAS_GROUPS ? -pid : pid, "SIGKILL");
    } catch {
      // It has gone already.
    }
  }
}
