import * as v from "valibot";
import { derivedId } from "../../../referee/ids.ts";
import type { GameTypes } from "../../../rules/game.ts";
import type { OrdersTypes } from "../../../rules/orders/game.ts";
import { orderSchema } from "../../../rules/orders/order.ts";
import type { SkirmishTypes } from "../../../rules/skirmish/game.ts";
import type { Synergy } from "../../../rules/synergy/game.ts";
import type { Tile } from "../../../rules/tiles/tile.ts";
import type { GameAdapter } from "../../../foundry/adapter.ts";
import { t } from "../../../foundry/text.ts";
import { expectSame } from "../expect.ts";
import { B, C, E, FIGURES, SCRATCH, scratchStacks, stageEncounter } from "../scratch.ts";
import { LEFT, RIGHT, skirmishSetup, Trial } from "../trial.ts";

/** Compares the chat, the card stacks and the tracker with the game. A finished game leaves no initiatives. */
async function expectFollowed<T extends GameTypes>(trial: Trial<T>, tiles: number): Promise<void> {
  await trial.settled();
  const { combat, entries, parts, inPlay, state } = trial.running;
  const { adapter } = parts;
  const cards = entries.flatMap((entry) => adapter.cards(entry, trial.running));
  const unposted = cards.filter(({ key }) => !game.messages.has(derivedId(SCRATCH, key))).length;
  const stacks = scratchStacks().list();
  const stacked = stacks.flatMap((stack) => stack.cards.filter(({ drawn }) => !drawn));
  const plan = inPlay && adapter.game.tracker(state);
  const givenBack = !combat?.combatants.some(({ initiative }) => initiative !== null);
  const tracked = plan ? combat?.round === plan.round && combat.combatant?.id === plan.acted.at(-1) : givenBack;
  expectSame({ unposted, tiles: stacked.length, tracked }, { unposted: 0, tiles, tracked: true });
}

/** The first of what a game offers, which depends on the draw. */
function first<Choice>(choices: Choice[] = []): Choice {
  const [choice] = choices;
  if (choice === undefined) throw new Error(t("DOMINOES.selfCheck.noMove"));
  return choice;
}

export async function shortSkirmish(adapter: GameAdapter<SkirmishTypes>): Promise<void> {
  const trial = await Trial.begin(adapter, await stageEncounter(), skirmishSetup());
  const { running } = trial;
  const turn = 1;
  const target = first(running.view.targets);
  await trial.send({ do: "aim", turn, figure: first(running.view.pickable), aims: 0, target });
  await trial.send({ do: "aim", turn, figure: target, aims: 0, target: first(running.view.targets) });
  await trial.send({ do: "cover", figure: B, cover: true });
  await trial.send({ do: "undo", entry: running.reading.head.seq });
  await expectFollowed(trial, 28);
  await trial.send({ do: "hold", turn, side: LEFT.id, hold: true });
  await trial.send({ do: "hold", turn, side: RIGHT.id, hold: true });
  await trial.send({ do: "reveal", turn });
  await trial.send({ do: "end", winners: [LEFT.id] });
  await expectFollowed(trial, 28);
}

export async function shortEvening(adapter: GameAdapter<Synergy>): Promise<void> {
  const trial = await Trial.begin(adapter, null, { options: { bag: "2d6" } });
  const user = game.user.id;
  const roll = { user, modifier: 2, label: "", speaker: {}, rolled: false, carry: false };
  const drawn = (): Tile => first(first(trial.running.view.seats).playable);
  await trial.send({ do: "draw", user, plays: 0, edge: "normal" });
  await trial.send({ do: "play", ...roll, plays: 0, tile: drawn(), to: "first" });
  await trial.send({ do: "draw", user, plays: 1, edge: "advantage" });
  await trial.send({ do: "play", ...roll, plays: 1, tile: drawn(), to: "loose" });
  await expectFollowed(trial, 36);
}

export async function shortBattle(adapter: GameAdapter<OrdersTypes>): Promise<void> {
  const bases = FIGURES.map(({ id, name, side }) => ({ id, name, side, profile: {} }));
  const trial = await Trial.begin(adapter, await stageEncounter(), { options: {}, sides: [LEFT, RIGHT], bases });
  const unit = (id: string): { unit: string; serial: number } => {
    const { serial } = first(trial.running.view.units.filter((each) => each.id === id));
    return { unit: id, serial };
  };
  const order = v.parse(orderSchema, { text: t("DOMINOES.selfCheck.order"), actions: ["halt"] });
  await trial.send({ do: "bound", bound: 0 });
  await trial.send({ do: "act", ...unit(C), bound: 1, action: "move", cost: 1 });
  await expectFollowed(trial, 0);
  await trial.send({ do: "bound", bound: 1 });
  await trial.send({ do: "order", ...unit(E), order, cost: 1 });
  await trial.send({ do: "bound", bound: 2 });
  await trial.send({ do: "end", winner: LEFT.id });
  await expectFollowed(trial, 0);
}
