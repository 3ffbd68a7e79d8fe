import { type Address, parseLink, parseServer } from "./destinations/address";
import { findQuickMatch } from "./destinations/quick-match";
import { type HostSettings, hostRoom, visitRoom } from "./destinations/room";
import { enterTournament } from "./destinations/tournament";
import { Failure } from "./failure";
import { type IdentityOptions, signIn } from "./identity/identity";
import { interruption } from "./interruption";
import { Visitor } from "./room/visitor";
import { Screen } from "./screen/screen";
import { harmless } from "./screen/text";
import { type StandInOptions, startStandIn } from "./stand-in";

export interface VisitOptions extends StandInOptions, IdentityOptions, HostSettings {
  readonly open?: boolean;
  readonly quick?: boolean;
  readonly watch?: boolean;
  readonly rounds?: number;
  /** In milliseconds. */
  readonly clock?: number;
}

function goTo(address: Address, visitor: Visitor, options: VisitOptions): Promise<number> {
  const { quick, clock, firstTo, overflow, arrival, attack, rated } = options;
  if (address.kind === "room") return visitRoom(visitor, address.code, clock);
  if (address.kind === "tournament") return enterTournament(visitor, address.code);
  if (quick) return findQuickMatch(visitor);
  const settings = Object.entries({ firstTo, overflow, arrival, attack, rated, public: options.public });
  return hostRoom(visitor, Object.fromEntries(settings.filter(([, value]) => value !== undefined)), clock);
}

/** Stays until one of `ends` or something else ends the visit, and then leaves whatever room it is in. */
async function stay(
  address: Address,
  visitor: Visitor,
  options: VisitOptions,
  ends: Promise<number>[],
): Promise<number> {
  const { screen } = visitor.manner;
  try {
    const quit = screen ? [screen.quit] : [];
    return await Promise.race([...ends, ...quit, visitor.hasSeenEnough, goTo(address, visitor, options)]);
  } finally {
    screen?.close();
    await visitor.leave();
    for (const line of visitor.farewell?.split("\n") ?? []) console.log(`* ${harmless(line)}`);
  }
}

/** Resolves to the exit status. */
export async function visit(link: string, options: VisitOptions): Promise<number> {
  // What is wrong with the command is reported before any program is started.
  const address = options.open || options.quick ? parseServer(link) : parseLink(link);
  const { watch = false, rounds = Number.POSITIVE_INFINITY } = options;
  const hasScreen = process.stdout.isTTY && process.env.TERM !== "dumb";
  const hasBot = options.bot !== undefined || options.tbp !== undefined;
  const personPlays = hasScreen && process.stdin.isTTY && !hasBot;
  if ((options.quick || address.kind === "tournament") && !(hasBot || personPlays || watch))
    throw new Failure("Without a terminal only a bot can play. Add --bot or --tbp.");
  if (address.kind === "tournament" && options.clock !== undefined)
    throw new Failure("A tournament's organiser sets its clock, so --clock cannot.");

  const interrupted = interruption();
  const standIn = await Promise.race([startStandIn(options), interrupted]);
  if (typeof standIn === "number") return standIn;
  try {
    const ends = standIn?.failed ? [interrupted, standIn.failed] : [interrupted];
    // A bot's results and its name are kept apart from its owner's.
    const label = standIn ? `bot ${standIn.name}` : "default";
    const name = (options.name ?? standIn?.name) || undefined;
    const account = await Promise.race([signIn(address.server, { ...options, name }, label), ...ends]);
    if (typeof account === "number") return account;
    const screen = hasScreen ? new Screen() : null;
    return await stay(address, new Visitor(account, { screen, standIn, personPlays, watch, rounds }), options, ends);
  } finally {
    await standIn?.close?.();
  }
}
