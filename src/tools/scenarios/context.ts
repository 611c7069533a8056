import { hasOpponent, type Seated, type Seating } from "../../foundry/scenario/seating.ts";
import { t } from "../../foundry/text.ts";
import { DEFAULT_LEVEL, LEVELS, type Level } from "../../rules/conduct.ts";
import type { Scenario } from "../../rules/scenario/schema.ts";
import { coverOf, forceOf, type Cover } from "./cover.ts";

const SHELVES = ["all", "skirmish", "orders"];

export interface Choice {
  value: string | number;
  label: string;
  chosen: boolean;
}

/** What a card's two lists say. With no `level` each side plays at the scenario's. */
export interface Solo {
  seat: number;
  level?: Level;
}

export interface Card {
  /** Its place in the book. */
  page: number;
  cover: Cover;
  solo?: { sides: Choice[]; levels: Choice[] };
}

/** A scenario that is being given its players. */
export interface Seats {
  scenario: Scenario;
  seating: Seating;
  missing: Set<string>;
}

interface SeatContext {
  name: string;
  color: string;
  facts: string;
  briefing?: string;
  /** A GM who plays another side is not shown this one's briefing unasked. */
  open: boolean;
  users: Choice[];
  module?: { auto: boolean; levels: Choice[] };
  vacant: boolean;
}

export interface SeatsContext {
  cover: Cover;
  sides: SeatContext[];
}

type Side = Scenario["sides"][number];

function levelChoices(side: Side | undefined, chosen: Level | undefined): Choice[] {
  const level = chosen ?? side?.level ?? DEFAULT_LEVEL;
  return LEVELS.map((value) => ({ value, label: t(`DOMINOES.opponent.level.${value}`), chosen: value === level }));
}

export function shelvesOf(book: Scenario[], chosen: string): Choice[] {
  return SHELVES.map((value) => {
    const count = book.filter((scenario) => isOnShelf(scenario, value)).length;
    return { value, label: t(`DOMINOES.scenario.gallery.shelf.${value}`, { count }), chosen: value === chosen };
  });
}

export function isOnShelf({ game }: Scenario, shelf: string): boolean {
  return shelf === "all" || shelf === game;
}

export function cardOf(scenario: Scenario, { seat, level }: Solo, page: number): Card {
  const cover = coverOf(scenario);
  if (!hasOpponent(scenario)) return { page, cover };
  const sides = scenario.sides.map(({ name }, value) => ({ value, label: name, chosen: value === seat }));
  return { page, cover, solo: { sides, levels: levelChoices(scenario.sides[seat ? 0 : 1], level) } };
}

function userChoices({ users }: Seated): Choice[] {
  return game.users.contents.map(({ id, name, active, isSelf }) => {
    const note = isSelf ? "you" : !active && "away";
    const label = note ? t(`DOMINOES.scenario.seating.${note}`, { name }) : name;
    return { value: id, label, chosen: users.includes(id) };
  });
}

function sideFacts(scenario: Scenario, side: Side): string {
  const force = t.plural(`DOMINOES.scenario.seating.force.${scenario.game}`, forceOf(scenario, side.id));
  return "team" in side && side.team ? t("DOMINOES.scenario.seating.team", { force, team: side.team }) : force;
}

export function seatsContext({ scenario, seating, missing }: Seats): SeatsContext {
  const isMine = ({ users }: Seated): boolean => users.includes(game.user.id);
  const sides = scenario.sides.map((side, seat) => {
    const seated = seating[seat] ?? { users: [] };
    const { auto = false, level, users } = seated;
    return {
      name: side.name,
      color: side.color,
      facts: sideFacts(scenario, side),
      briefing: side.briefing,
      open: isMine(seated) || !seating.some(isMine),
      users: userChoices(seated),
      module: hasOpponent(scenario) ? { auto, levels: levelChoices(side, level) } : undefined,
      vacant: !auto && !users.length,
    };
  });
  return { cover: coverOf(scenario, missing), sides };
}
