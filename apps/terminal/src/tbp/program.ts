import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { setTimeout as delay } from "node:timers/promises";
import { Failure } from "../failure";
import { type BotMessage, type GameMessage, type Move, parseBotMessage, type TbpPosition } from "./messages";

const ANSWER_WITHIN_MS = 20_000;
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

/** A child process that speaks the Tetris Bot Protocol on its standard input and output. */
export class TbpProgram {
  /** Rejects once the program has broken the protocol, reported an error or died. */
  readonly failed: Promise<never>;
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly exited: Promise<unknown>;
  private reject: (failure: Failure) => void = () => undefined;
  private awaited: Question | null = null;
  private calculating = false;
  private killed = false;
  private partialLine = "";
  private errorOutput = "";
  private readonly killOnExit = (): void => this.kill();

  constructor(
    private readonly command: string,
    commandArguments: readonly string[],
  ) {
    if (command === "") throw new Failure("--tbp needs the name of a program.");
    this.failed = new Promise((_, reject) => {
      this.reject = reject;
    });
    // It also rejects after a normal quit, when nobody is listening.
    this.failed.catch(() => undefined);
    this.child = spawn(command, commandArguments, { detached: HAS_GROUPS });
    this.exited = new Promise((resolve) => this.child.on("close", resolve));
    this.child.on("error", ({ code, message }: NodeJS.ErrnoException) =>
      this.fail(
        code === "ENOENT" ? "was not found. Its own arguments go after --" : `could not be started: ${message}`,
      ),
    );
    this.child.on("close", (status, signal) =>
      this.fail(signal ? `was ended by ${signal}` : `exited with status ${status}`),
    );
    // Writing to a dead program fails, and its exit says more.
    this.child.stdin.on("error", () => undefined);
    this.child.stdout.setEncoding("utf8").on("data", (text: string) => this.read(text));
    this.child.stderr.setEncoding("utf8").on("data", (text: string) => {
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

  /** A bot that is stopped may never give an answer that it owes, so that comes first. */
  stop(): void {
    if (this.awaited) this.awaited.answered = () => this.stop();
    else if (this.calculating) {
      this.calculating = false;
      this.send({ type: "stop" });
    }
  }

  send(message: GameMessage): void {
    if (this.child.stdin.writable) this.child.stdin.write(`${JSON.stringify(message)}\n`);
  }

  async close(): Promise<void> {
    this.send({ type: "quit" });
    this.child.stdin.end();
    await Promise.race([this.exited, delay(QUIT_WITHIN_MS)]);
    this.kill();
  }

  private expect<Type extends BotMessage["type"]>(
    type: Type,
    answered: (message: Extract<BotMessage, { type: Type }>) => void,
  ): void {
    const timer = setTimeout(() => this.fail(`sent no ${type} within ${ANSWER_WITHIN_MS / 1000} s`), ANSWER_WITHIN_MS);
    this.awaited = { type, timer, answered };
  }

  private read(text: string): void {
    const lines = (this.partialLine + text).split("\n");
    this.partialLine = lines.pop() ?? "";
    for (const line of lines) if (line.trim()) this.hear(parseBotMessage(line));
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
    this.reject(new Failure(`The bot "${this.command}" ${what}${said && `\nIts last error output:\n${said}`}`));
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
