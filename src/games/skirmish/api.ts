import * as v from "valibot";
import type { SkirmishApi } from "../../api-types.ts";
import { refuse, type Refusal } from "../../rules/game.ts";
import { idSchema } from "../../rules/limits.ts";
import { skirmishOutline } from "../../rules/skirmish/outline.ts";
import { modifierSchema } from "../../rules/fight/numbers.ts";
import { tileSchema } from "../../rules/tiles/tile.ts";
import { action, gameApi, sideOf } from "../../ui/api/calls.ts";
import type { GameUi } from "../../ui/game-ui.ts";
import { figureIn, lockedSides, type RunningSkirmish } from "./documents/figures.ts";
import { publicMission } from "./mission-api.ts";
import { hasStoodThisTurn } from "./stood-up.ts";
import { nameOf } from "./wording.ts";

/** The part of the view that the API promises. */
function publicView(running: RunningSkirmish): NonNullable<ReturnType<SkirmishApi["table"]>> {
  const { turn, phase, side, acting, pickable, choices, sides, figures, ending, placing } = running.view;
  return {
    turn,
    phase,
    side,
    ready: acting ? [acting.figure] : pickable,
    choices: choices.find(({ tiles }) => tiles.length)?.tiles ?? [],
    sides: sides.map((each) => sideOf(each, each.mine)),
    figures: figures.map(({ id, side, status, value, mine, acted, aims }) => ({
      id,
      name: nameOf(running, id),
      side,
      status,
      value,
      mine,
      acted,
      aims: aims.map(({ target, tile }) => ({ target, tile })),
    })),
    ...publicMission(running.view),
    placing: placing?.sides ?? [],
    winners: ending?.winners ?? null,
  };
}

const aim = action(
  skirmishOutline,
  { figure: idSchema, target: idSchema, modifier: v.optional(modifierSchema) },
  (view, { figure, target, modifier }) => {
    const aims = figureIn(view, figure)?.aims.length ?? 0;
    return { do: "aim" as const, turn: view.turn, figure, aims, target, modifier };
  },
);

const hold = action(skirmishOutline, { figure: idSchema }, ({ turn }, { figure }, running) => {
  // A pinned figure may have stood up before a macro tells it to.
  if (hasStoodThisTurn(running, figure)) return null;
  return { do: "finish" as const, turn, figure };
});

const other = action(skirmishOutline, { figure: idSchema }, ({ turn }, { figure }) => ({
  do: "other" as const,
  turn,
  figure,
}));

function whyNoChoice(running: RunningSkirmish): Refusal {
  const locked = lockedSides(running).find(({ id }) => running.view.choices.some(({ side }) => side === id));
  if (locked) return refuse("DOMINOES.referee.locked", { name: locked.name });
  return refuse("DOMINOES.skirmish.refusal.noChoice");
}

const choose = action(skirmishOutline, { tile: tileSchema }, ({ turn, choices }, { tile }, running) => {
  const choice = choices.find(({ tiles }) => tiles.length);
  if (!choice) return whyNoChoice(running);
  return { do: "choose" as const, turn, side: choice.side, figure: choice.figure, slot: choice.slot, tile };
});

const next = action(skirmishOutline, {}, ({ turn, phase, placing, sides }) => {
  if (!placing) return { do: phase === "initiative" ? phase : ("reveal" as const), turn };
  const own = sides.find(({ id, mine }) => mine && placing.sides.includes(id));
  if (!own) return refuse("DOMINOES.skirmish.refusal.notReady", { side: placing.sides[0] ?? "" });
  return { do: "ready" as const, turn, side: game.user.isGM ? undefined : own.id };
});

export function skirmishApi(ui: Pick<GameUi, "open">): SkirmishApi {
  return {
    ...gameApi(skirmishOutline, ui, publicView),
    aim,
    hold,
    other,
    choose,
    next,
    openEncounter: async (where) => (await import("./encounter/api.ts")).openEncounter(where),
    planEncounter: async (request) => (await import("./encounter/api.ts")).planEncounter(request),
    startEncounter: async (request) => (await import("./encounter/api.ts")).startEncounter(request),
  };
}
