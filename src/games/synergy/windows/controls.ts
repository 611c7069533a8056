import { t } from "../../../foundry/text.ts";
import { isRefusal } from "../../../rules/game.ts";
import { gradeOf, linksFor, type Grade, type Removal } from "../../../rules/synergy/chain.ts";
import type { Draw, Options, Played } from "../../../rules/synergy/state.ts";
import { pipTotal, type Tile } from "../../../rules/tiles/tile.ts";
import { askedRoller } from "../documents/asked.ts";
import { carried, carryObstacle } from "../documents/dnd5e.ts";
import { seatOf, type RunningEvening } from "../documents/evening.ts";
import { nameOnScreen, speakerFor } from "../documents/speakers.ts";
import { rounded } from "../words.ts";
import { offeredLinks } from "./board.ts";
import type { Choices, Tool } from "./choices.ts";
import { pickable, type Pickable } from "./panels.ts";

/** No tile is in hand. */
interface DrawControls {
  inHand: number;
  /** A click on this user's character sheet would draw for them. */
  bySheet: boolean;
  /** The play that waits for a roll from the sheet, and why it cannot be used just now. */
  waiting?: Played;
  obstacle?: string;
  /** The play that could be carried. */
  offer?: Played;
}

interface PlayControls {
  held: Pickable[];
  draw?: Draw;
  options: Options;
  /** How many ends are lit. */
  links: number;
  either: boolean;
  first: boolean;
  turnable: boolean;
  total: string;
}

interface RemovalControls {
  removal?: Removal;
  grade?: Grade;
  total?: string;
  fault?: string;
}

interface RollerControls {
  user: string;
  tool: Tool;
  name: string;
  privately: boolean;
  /** The name of the user that a GM plays for. */
  standingIn?: string;
  modifier?: number;
  fault?: string;
}

export type ControlsContext = RollerControls & (DrawControls | PlayControls | RemovalControls);

function drawControls(evening: RunningEvening, choices: Choices): DrawControls {
  const { hand, last } = seatOf(evening, choices.user);
  const waiting = choices.user === game.user.id ? carried(evening, choices.user) : undefined;
  const obstacle = waiting && carryObstacle();
  return {
    inHand: hand.length,
    bySheet: choices.mayCarry(evening) && !game.user.isGM && !askedRoller(choices.user) && !carryObstacle(),
    waiting,
    obstacle: obstacle && t(`DOMINOES.synergy.carry.${obstacle}`),
    offer: choices.mayCarry(evening) && last?.carry === "no" ? last : undefined,
  };
}

function playControls(evening: RunningEvening, choices: Choices, tile: Tile): PlayControls {
  const { chain, options } = evening.view;
  const { draws, playable } = seatOf(evening, choices.user);
  const [draw] = draws;
  const links = offeredLinks(evening.view, tile).length;
  return {
    links,
    draw,
    options,
    held: pickable(evening.view, draw?.tiles ?? [tile], playable, tile),
    either: !!draw && playable.length > 1,
    first: !chain.length,
    total: choices.totals(evening)(pipTotal(tile)),
    turnable: linksFor(chain, tile).length > links,
  };
}

function removalControls(evening: RunningEvening, choices: Choices): RemovalControls {
  const removal = choices.removal(evening);
  if (!removal) return {};
  if (isRefusal(removal)) return { fault: evening.explain(removal) };
  const bone = evening.view.chain.find(({ id }) => id === removal.taken[0]);
  return { removal, grade: gradeOf(removal.taken.length), total: bone && choices.totals(evening)(pipTotal(bone.tile)) };
}

function rollerControls(evening: RunningEvening, choices: Choices): RollerControls {
  const { user, tool } = choices;
  const modifier = tool === "cascade" ? null : choices.modifier(evening);
  return {
    user,
    tool,
    name: nameOnScreen(speakerFor(user), user),
    privately: choices.roller(evening).mode !== "public",
    standingIn: user === game.user.id ? undefined : seatOf(evening, user).name,
    modifier: typeof modifier === "number" ? rounded(modifier) : undefined,
    fault: isRefusal(modifier) ? evening.explain(modifier) : undefined,
  };
}

export function controlsContext(evening: RunningEvening, choices: Choices): ControlsContext {
  const roller = rollerControls(evening, choices);
  if (choices.tool !== "roll") return { ...roller, ...removalControls(evening, choices) };
  const tile = choices.tile(evening);
  return { ...roller, ...(tile ? playControls(evening, choices, tile) : drawControls(evening, choices)) };
}
