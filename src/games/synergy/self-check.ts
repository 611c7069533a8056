import { expectSame, type Checks } from "../../foundry/trial/expect.ts";
import { expectFollowed, first, Trial } from "../../foundry/trial/trial.ts";
import type { Tile } from "../../rules/tiles/tile.ts";
import { synergyAdapter } from "./adapter.ts";
import { DominoDie } from "./documents/die.ts";

async function die(): Promise<void> {
  const roll = await new Roll(`1d${DominoDie.DENOMINATION}`).evaluate();
  const [term] = Roll.fromJSON(JSON.stringify(roll)).terms;
  const revived = term instanceof DominoDie && term.total === roll.total;
  // This is how a tile is carried into a roll from a dnd5e sheet.
  const preset = new Roll("1d20");
  preset.dice[0]?.results.push({ result: 0, active: true });
  await preset.evaluate();
  expectSame({ revived, preset: preset.total }, { revived: true, preset: 0 });
}

async function shortEvening(): Promise<void> {
  const trial = await Trial.begin(synergyAdapter, null, { options: { bag: "2d6" } });
  const user = game.user.id;
  const roll = { user, modifier: 2, label: "", speaker: {}, rolled: false, carry: false };
  const drawn = (): Tile => first(first(trial.running.view.seats).playable);
  await trial.send({ do: "draw", user, plays: 0, edge: "normal" });
  await trial.send({ do: "play", ...roll, plays: 0, tile: drawn(), to: "first" });
  await trial.send({ do: "draw", user, plays: 1, edge: "advantage" });
  await trial.send({ do: "play", ...roll, plays: 1, tile: drawn(), to: "loose" });
  await expectFollowed(trial, 36);
}

export const checks: Checks = { die, synergy: shortEvening };
