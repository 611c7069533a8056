import * as v from "valibot";
import { checkedOnce } from "../checked-once.ts";
import { levelSchema, stanceSchema } from "../conduct.ts";
import { mapSchema, placeSchema } from "../geometry/map.ts";
import { COVER_CAUSES } from "../geometry/terrain.ts";
import { idSchema, LIMITS, listSchema, nameSchema, textSchema, wholeSchema } from "../limits.ts";
import { sideSchema } from "../side.ts";
import { tileSchema } from "../tiles/tile.ts";
import { missionSchema, pointsSchema, turnSchema } from "./objective.ts";
import { optionsSchema } from "./options.ts";
import { modifierSchema } from "../fight/numbers.ts";
import { distanceSchema, profileSchema } from "./profile.ts";

export const RESULTS = ["unhurt", "pinned", "wounded", "killed"] as const;
export type Result = (typeof RESULTS)[number];
/** What the GM can rule a figure to be. */
export const STATUSES = ["standing", "pinned", "killed"] as const;
export type Status = (typeof STATUSES)[number] | "reserve" | "exited" | "fled";
export type Phase = "initiative" | "action" | "reveal" | "over";

/** Marks and counts are left out of the state while they are false or zero, to keep it small. */
export const mark = v.optional(v.boolean());
export const count = wholeSchema(0);
export const tilesSchema = listSchema(tileSchema, 100);

const coordinate = v.pipe(v.number(), v.finite());
/** Where a token stood. The rules only keep it, for undo. */
export const positionSchema = v.object({
  x: coordinate,
  y: coordinate,
  elevation: v.optional(coordinate),
  rotation: v.optional(coordinate),
  level: v.optional(idSchema),
});
export type Position = v.InferOutput<typeof positionSchema>;

/** Sides of one `team` are allies. An `auto` side is run by the module. */
export const seatSchema = v.object({
  ...sideSchema.entries,
  team: v.optional(nameSchema),
  auto: mark,
  /** How the module plays it. */
  level: v.optional(levelSchema),
  stance: v.optional(stanceSchema),
  briefing: v.optional(textSchema),
});
export type Seat = v.InferOutput<typeof seatSchema>;

/** A briefing is given at the start, and is in no command, step or event. */
export const openSeatSchema = v.omit(seatSchema, ["briefing"]);

export const ownersSchema = listSchema(idSchema, 200);

export const recruitSchema = v.object({
  id: idSchema,
  side: idSchema,
  name: v.optional(nameSchema),
  profile: v.optional(profileSchema, () => ({})),
  pinned: mark,
  cover: mark,
  /** A player's character: see the `confirm` option. */
  character: mark,
  /** The users whose character it is. No record holds them. */
  owners: v.optional(ownersSchema),
  hidden: mark,
  place: v.optional(placeSchema),
  /** What killing it scores. */
  value: v.optional(pointsSchema),
  /** It is in reserve until this turn starts. */
  arrives: v.optional(turnSchema),
  stance: v.optional(stanceSchema),
});
export type Recruit = v.InferOutput<typeof recruitSchema>;

export const setupSchema = v.object({
  options: v.optional(optionsSchema, {}),
  map: v.optional(mapSchema),
  sides: listSchema(seatSchema, LIMITS.sides),
  figures: listSchema(recruitSchema, LIMITS.figures),
});
export type Setup = v.InferOutput<typeof setupSchema>;

export const aimSchema = v.object({
  target: idSchema,
  modifier: v.optional(modifierSchema),
  melee: mark,
  /** The target is caught in the area that was laid on another. */
  caught: mark,
  /** The terrain that shelters the target. In a step, and only there, `modifier` includes what it adds. */
  cover: v.optional(v.picklist(COVER_CAUSES)),
});
export type Aim = v.InferOutput<typeof aimSchema>;

const figureSchema = v.object({
  ...v.omit(recruitSchema, ["hidden"]).entries,
  /** Why it is not on the table. */
  out: v.optional(v.picklist(["killed", "conceded", "reserve", "exited", "fled"])),
  /** The turn in which it exited or fled. */
  left: v.optional(count),
  /** The objective by which it exited. */
  exit: v.optional(idSchema),
  /** The sides that score its value if the reveal on the table has killed it. */
  slayers: v.optional(v.array(idSchema)),
  /** Wounds taken. */
  wounded: v.optional(count),
  /** The wounds that its sheet has given it, less those that its sheet has healed. */
  fromSheet: v.optional(v.pipe(v.number(), v.integer())),
  /** A character whose sheet has no hit points left. The GM is asked about that once. */
  drained: mark,
  /** Killed at the reveal or by its sheet, and waiting for the GM's word. */
  doomed: mark,
  acted: mark,
  /** Its player has said that their figures hold, for this turn. */
  holding: mark,
  /** Its player has offered to concede. */
  yielding: mark,
  /** Its place in the tracker's round. */
  order: v.optional(count),
  aims: v.optional(v.array(aimSchema)),
  /** Its tiles that lie face up. Those that are face down follow them, and are its side's secret. */
  tiles: v.optional(tilesSchema),
  result: v.optional(v.picklist(RESULTS)),
});
export type Figure = v.InferOutput<typeof figureSchema>;

/** What is kept of a figure that has been deleted from the map. */
const removedSchema = v.object({
  id: idSchema,
  side: idSchema,
  name: v.optional(nameSchema),
  killed: mark,
  /** It had exited or fled. */
  gone: mark,
});
export type Removed = v.InferOutput<typeof removedSchema>;

const armySchema = v.object({
  ...seatSchema.entries,
  conceded: mark,
  broken: mark,
  /** "The rest of my side holds", for this turn. */
  holding: mark,
  /** In an open state, in place of `briefing`. */
  briefed: mark,
});
export type Army = v.InferOutput<typeof armySchema>;

/** All that has a value and that only one side may know. */
const secretSchema = v.object({
  hand: v.optional(tilesSchema),
  /** The tile of its hand that it has chosen for the first move. */
  bid: v.optional(tileSchema),
  /** The previewed tiles that lie face down, by figure. */
  tiles: v.optional(v.record(idSchema, tilesSchema)),
  /** Its real tiles cannot be read here. Any that are listed are stand-ins. */
  unread: mark,
});
export type Secret = v.InferOutput<typeof secretSchema>;

/** What everyone knows of a side's secret: how many tiles lie where. */
const tallySchema = v.object({
  hand: v.optional(wholeSchema(0, 100)),
  bid: mark,
  tiles: v.optional(v.record(idSchema, wholeSchema(0, 100))),
});
export type Tally = v.InferOutput<typeof tallySchema>;

const actingSchema = v.object({
  figure: idSchema,
  forced: mark,
  from: v.optional(positionSchema),
  moved: v.optional(distanceSchema),
  /** How many of its tiles need no more choosing. */
  laid: count,
  /** It aims no more, and ends its activation once its tiles are chosen. */
  closing: mark,
  /** It has taken an other action. */
  other: mark,
});
export type Acting = v.InferOutput<typeof actingSchema>;

/** One draw for the first move. A tie is followed by another. */
export const drawSchema = v.array(v.object({ side: idSchema, tile: tileSchema }));
export type Draw = v.InferOutput<typeof drawSchema>;

/** No winners is a draw. */
export const endingSchema = v.object({
  winners: v.array(idSchema),
  why: v.picklist(["fire", "concede", "limit", "gm", "points", "break", "exit"]),
});
export type Ending = v.InferOutput<typeof endingSchema>;

export const stateSchema = v.object({
  options: optionsSchema,
  /** A game that began without one notes no places. */
  map: v.optional(mapSchema),
  sides: listSchema(armySchema, LIMITS.sides),
  figures: listSchema(checkedOnce(figureSchema), LIMITS.figures),
  /** By side. */
  secret: v.optional(v.record(idSchema, secretSchema)),
  /** In an open state, in place of `secret`. */
  sealed: v.optional(v.record(idSchema, tallySchema)),
  removed: v.optional(v.array(removedSchema)),
  /** The figures, present or removed, whose tokens or rows were hidden when last seen. Missing until that is known. */
  hidden: v.optional(v.array(idSchema)),
  turn: count,
  /** `between` turns the last reveal still lies on the table. An ending leaves the stage be, as it may be overruled. */
  stage: v.picklist(["between", "placing", "first-move", "action", "reveal"]),
  /** While `placing`, the figures of the sides that are not yet ready. */
  placing: v.optional(v.array(idSchema)),
  /** Only in a game with objectives, values, reserves or a break point. */
  mission: v.optional(missionSchema),
  draws: v.array(drawSchema),
  /** The seat from which the next side with a figure left to act is sought. */
  due: count,
  acting: v.nullable(actingSchema),
  /** Targets that have yet to act, in the order in which they must. */
  waiting: v.array(idSchema),
  /** Whole sets opened this turn. */
  sets: wholeSchema(1, 100_000),
  /** The turn of the latest pick, and how many were made in that turn. */
  round: count,
  picks: count,
  ending: v.nullable(endingSchema),
});
export type State = v.InferOutput<typeof stateSchema>;

export function phaseOf({ ending, stage }: State): Phase {
  if (ending) return "over";
  return stage === "action" || stage === "reveal" ? stage : "initiative";
}

export function statusOf(figure: Figure): Status {
  if (figure.out && figure.out !== "conceded") return figure.out;
  return figure.pinned ? "pinned" : "standing";
}

/** Only a standing figure counts as inside an objective. */
export function isStanding(figure: Figure): boolean {
  return statusOf(figure) === "standing" && !figure.doomed;
}

/** A figure's result at the reveal that lies on the table, as the GM's rulings since then have left it. */
export function resultNow({ result, out, doomed, pinned, wounded }: Figure): Result | null {
  if (!result) return null;
  if (out === "killed" || doomed) return "killed";
  if (pinned) return "pinned";
  return result === "wounded" && wounded ? "wounded" : "unhurt";
}

/** A turn counts once its tiles have been revealed. */
export function turnsPlayed({ turn, stage }: State): number {
  return stage === "between" ? turn : turn - 1;
}

export function teamOf(side: Pick<Seat, "id" | "team">): string {
  return side.team || side.id;
}
