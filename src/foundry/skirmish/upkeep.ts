import type { Command } from "../../rules/skirmish/commands.ts";
import { likelySide, newSide } from "../sides.ts";
import { markedDefeated } from "./casualties.ts";
import { combatantOf, tokenOf, type SkirmishTable } from "./figures.ts";
import { recruit } from "./profiles.ts";

/** The command that the referee owes: one that copies changes from the map, or an automatic reveal. */
export function survey(table: SkirmishTable): Command | null {
  const { figures, sides, ending, stage, options, turn } = table.state;
  if (!table.combat || ending) return null;
  const undone = !!table.entries.at(-1)?.undoes;
  const deleted = figures.filter(({ id }) => !tokenOf(table, id)).map(({ id }) => id);
  const defeated = figures
    .filter(({ id, out }) => !out && markedDefeated(combatantOf(table, id), undone))
    .map(({ id }) => id);
  if (deleted.length || defeated.length) return { do: "upkeep", deleted, defeated };

  const known = new Set(figures.map(({ id }) => id));
  const joined = [];
  for (const { id, token } of table.combat.combatants) {
    if (!id || !token || known.has(id)) continue;
    const side = likelySide(token, sides, (each) =>
      figures.filter(({ side }) => side === each.id).map((figure) => tokenOf(table, figure.id)),
    );
    if (!side) return { do: "side", side: newSide([token], sides) };
    joined.push(recruit(id, token, side.id));
  }
  if (joined.length) return { do: "upkeep", joined };
  // A reveal that the GM has just taken back waits for a click.
  return stage === "reveal" && options.autoReveal && !undone ? { do: "reveal", turn } : null;
}
