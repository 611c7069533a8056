import type { SkirmishTypes } from "../../rules/skirmish/game.ts";
import { skirmish } from "../../rules/skirmish/game.ts";
import type { FigureView, View } from "../../rules/skirmish/view.ts";
import type { Table } from "../table.ts";
import { tablesOf } from "../tables.ts";

export type SkirmishTable = Table<SkirmishTypes>;

const indexes = new WeakMap<View, Map<string, FigureView>>();

export function figureIn(view: View, id: string | null | undefined): FigureView | undefined {
  const index = indexes.get(view) ?? new Map(view.figures.map((figure) => [figure.id, figure]));
  indexes.set(view, index);
  return index.get(id ?? "");
}

export function combatantOf(table: SkirmishTable, id: string): Combatant.Implementation | undefined {
  return table.combat?.combatants.get(id);
}

export function tokenOf(table: SkirmishTable, id: string): TokenDocument.Implementation | undefined {
  return combatantOf(table, id)?.token ?? undefined;
}

/** The figure that a token is, in a skirmish that is still being played if there is one. */
export function figureOfToken(
  token: TokenDocument.Implementation,
): { table: SkirmishTable; figure: FigureView } | undefined {
  const found = tablesOf(skirmish).flatMap((table) => {
    const combatant = table.combat?.combatants.find(
      ({ tokenId, sceneId }) => tokenId === token.id && sceneId === token.parent?.id,
    );
    const figure = figureIn(table.view, combatant?.id);
    return figure ? { table, figure } : [];
  });
  return found.find(({ table }) => table.view.phase !== "over") ?? found[0];
}
