import { isDeepStrictEqual } from "node:util";
import { history, recordOf } from "../../src/referee/archive.ts";
import { Reader, readStored, type Reading } from "../../src/referee/reader.ts";
import { BONEYARD } from "../../src/referee/reconcile/stacks.ts";
import { blocking } from "../../src/referee/secrets/parted.ts";
import type { Entry } from "../../src/referee/stored.ts";
import { isRefusal, type Step } from "../../src/rules/game.ts";
import { replay } from "../../src/rules/records/replay.ts";
import { upright, type Tile } from "../../src/rules/tiles/tile.ts";
import { KEY_CHECKS } from "./key-checks.ts";
import { PLAYERS } from "./script.ts";
import type { Venue } from "./browser.ts";

/** An evening that has come to rest, as a newcomer with every key would read it from the server. */
export interface Outcome extends Venue {
  reading: Reading;
  log: Entry[];
}

export type Check = (outcome: Outcome) => Generator<string>;

const ticketOf = ({ steps }: Entry) => (steps.at(-1) as { ticket?: number } | undefined)?.ticket;
const spelled = (tiles: readonly (Tile | null)[]) => String(tiles.map((tile) => tile && upright(tile)).sort());

/** A record says neither which users played nor what they were told. */
const UNRECORDED = ["users", "owners", "briefing", "briefings", "briefed"];
const recorded = (key: string, value: unknown) => (UNRECORDED.includes(key) ? undefined : value);

const CHECKS: Record<string, Check> = {
  *"exactly once"({ minutes, log, server }) {
    for (const { command, answers, echoes, from } of minutes.wishes) {
      const applied = log.filter((entry) =>
        command.do === "undo" ? entry.undoes === command.entry : ticketOf(entry) === command.ticket,
      );
      const said = JSON.stringify(command);
      if (applied.length > 1) yield `${said} was applied ${applied.length} times`;
      if (answers.includes(null) && !applied.length) yield `${said} was acknowledged and lost`;
      const [entry] = applied;
      if (!entry || command.do === "undo") continue;
      if (echoes && entry.undo === "seen" && ticketOf(log[entry.seq - 2]) === echoes) yield `${said} drew twice`;
      if (answers.length && !answers.includes(null)) {
        const late = answers.some((answer) => answer?.refused.endsWith("timeout"));
        server.tally.count(late ? "commands applied after their time-out" : "commands applied after a refusal");
        if (!from.dead && !minutes.announced.has(entry.key)) yield `${said} was applied, and its sender never told`;
      }
    }
    if (new Set(minutes.effects).size < minutes.effects.length) yield "a macro ran twice";
  },

  *"one result"({ minutes, log }) {
    const keys = new Set(log.map(({ key }) => key));
    for (const key of [...minutes.seen, ...minutes.effects]) if (!keys.has(key)) yield `${key} was shown and lost`;
  },

  *"one card"({ minutes, log, server }) {
    const undone = new Set(log.map(({ undoes }) => undoes));
    const wanted = log
      .filter(({ seq }) => seq !== minutes.brokenCard)
      .flatMap((entry) => minutes.cardsOf(entry).map(({ tells }) => `${tells}${undone.has(entry.seq) ? " void" : ""}`));
    const posted = Object.values(server.world.chat).map((card) => `${card.tells}${card.void ? " void" : ""}`);
    for (const card of new Set([...wanted, ...posted])) {
      const count = posted.filter((each) => each === card).length;
      if (count !== Number(wanted.includes(card))) yield `${count} cards for ${card}`;
    }
  },

  *"one place"({ script, reading: { head }, server }) {
    const { stacks } = server.world;
    const lying = (key: string) => (stacks[key] ?? []).filter(({ drawn }) => !drawn).map(({ tile }) => tile);
    const all = Object.keys(stacks).flatMap(lying);
    const wanted = head.closed ? [] : script.tiles(head.state);
    const whole = all.includes(null) ? all.length === wanted.length : spelled(all) === spelled(wanted);
    if (!whole) yield `the stacks hold ${spelled(all)}`;
    const plan = head.closed ? null : script.game.stacks(head.state);
    const places = plan ? [...plan.places, { key: BONEYARD, tiles: plan.boneyard, blanks: plan.blanks }] : [];
    for (const { key, tiles, blanks = 0 } of places) {
      const planned = spelled([...tiles, ...Array<null>(blanks).fill(null)]);
      if (spelled(lying(key)) !== planned) yield `${key} holds ${spelled(lying(key))}, not ${planned}`;
    }
  },

  *"all agree"({ script, reading: { head, stored, parted }, log, server }) {
    for (const { user, replica } of server.browsers) {
      const { open, own, shut } = replica.reading.parted;
      const readable = Object.fromEntries(Object.entries(parted.own).filter(([part]) => !shut[part]));
      const seen = [{ ...replica.reading.head, state: open }, own];
      if (!isDeepStrictEqual(seen, [{ ...head, state: parted.open }, readable])) yield `${user} sees another game`;
    }
    if (head.closed) return void (stored.away || (yield "the closed game was never put away"));
    const owed = script.survey(head.state, server.world.tokens, !!log.at(-1)?.undoes);
    // A game that is over cannot begin afresh, so a lost key stops it for good.
    const stopped = [...server.browsers].every(({ replica }) => blocking(script.game, replica.reading.parted).length);
    if (owed && !(stopped && script.game.isOver(head.state))) {
      yield `the map is ahead of the game: ${JSON.stringify(owed)}`;
    }
    const plan = !script.game.isOver(head.state) && script.game.tracker(head.state);
    const { round, turn, rows } = server.world.tracker;
    const acting = plan && plan.acted.findLast((id) => rows.some((row) => row.id === id));
    if (plan && (round !== plan.round || (round > 0 && rows[turn ?? -1]?.id !== acting))) {
      yield `the tracker is at ${round}/${rows[turn ?? -1]?.id}, and the game at ${plan.round}/${acting}`;
    }
  },

  *"right marks"({ script, reading: { head }, server, minutes }) {
    if (minutes.strayWrite) return;
    const over = head.closed || script.game.isOver(head.state);
    for (const { id, dead, pinned } of script.game.marks(head.state)) {
      const token = server.world.tokens[id];
      if (!token) continue;
      if (!!token.pinned !== (pinned && !over)) yield `${id} ${token.pinned ? "shows" : "lacks"} a pin`;
      // The GM may mark whom they like of those who no longer play, and a game that is closed at once marks nobody.
      const offTable = !!head.state.figures?.find((figure) => figure.id === id).out;
      if (head.closed || ((over || offTable) && !dead)) continue;
      if (!!token.defeated !== dead || !!token.dead !== dead) yield `${id} shows ${JSON.stringify(token)}`;
    }
  },

  *"still hidden"({ script, reading: { head }, server }) {
    if (head.closed || script.game.isOver(head.state)) return;
    for (const user of PLAYERS) {
      const shown = script.shown(script.game.view(head.state, { id: user, gm: false }));
      const leak = shown.find(({ id, own }) => !own && server.world.tokens[id]?.hidden);
      if (leak) yield `${user} is shown ${leak.id}`;
    }
  },

  *"given back"({ script, reading: { head }, server, lent, minutes }) {
    if (!lent || minutes.strayWrite || (!head.closed && !script.game.isOver(head.state))) return;
    const { round, rows } = server.world.tracker;
    for (const { id, initiative } of rows) {
      if (initiative !== lent.initiatives[id]) yield `${id} has initiative ${initiative}, not ${lent.initiatives[id]}`;
    }
    if ((head.closed || lent.round > 0) && round !== lent.round) yield `the round is ${round}, not ${lent.round}`;
  },

  *"record replays"({ script, reading, server, lent, locksmith }) {
    const opener = locksmith.opener(reading.stored.id);
    const whole = recordOf(script.game, reading, server.world.batches, opener) as { steps: Step[] };
    const record = JSON.stringify({ ...whole, steps: whole.steps.filter((step) => step.do !== "ticket") });
    const result = replay(record);
    if ("refusal" in result) return yield JSON.stringify(result);
    // The early part of a record of format 1 holds less than its state did, so only its outcome can be compared.
    const played = lent ? reading.head.state : script.replayed(reading.head.state);
    const replayed = lent ? [...script.game.replay(JSON.parse(record))].at(-1).state : result.output;
    for (const [key, value] of Object.entries(played).filter(([name]) => !UNRECORDED.includes(name))) {
      const [one, other] = [replayed[key], value].map((each) => JSON.stringify(each ?? null, recorded));
      if (!isDeepStrictEqual(JSON.parse(one), JSON.parse(other))) yield `${key} is ${one}, not ${other}`;
    }
  },
};

/** What is wrong with the evening so far, each line led by the name of the invariant that it breaks. */
export function faultsOf(venue: Venue): string[] {
  const { script, server, minutes, lent, locksmith, devices } = venue;
  const errors = [...minutes.errors].map((error) => `no errors: ${error}`);
  if (errors.length) return errors;
  const stored = readStored(server.world.table);
  if (isRefusal(stored)) return [`no errors: ${JSON.stringify(stored)}`];
  const opener = locksmith.opener(stored.id);
  const reading = new Reader(script.game, opener).read(stored);
  const log = history(script.game, reading, server.world.batches, opener);
  if (isRefusal(log)) return [`record replays: ${JSON.stringify(log)}`];
  const outcome = { server, script, minutes, lent, locksmith, devices, reading, log } as Outcome;
  return Object.entries({ ...KEY_CHECKS, ...CHECKS }).flatMap(([name, check]) =>
    [...check(outcome)].map((fault) => `${name}: ${fault}`),
  );
}
