import type { CoverCause } from "../../rules/geometry/terrain.ts";
import type { Ending } from "../../rules/skirmish/state.ts";
import { t } from "../text.ts";

export type Terms = Partial<Record<"attack" | "defense" | "melee" | "modifier" | "cover" | "lowWall", number>>;

/** What cover adds, under the name of its cause. */
export function coverTerm(value: number | undefined, cause: CoverCause | undefined): Terms {
  return cause === "wall" ? { lowWall: value } : { cover: value };
}

/** "+1 cover", for each term that is not zero. */
export function termTexts(terms: Terms): string[] {
  return Object.entries(terms)
    .filter(([, value]) => value)
    .map(([name, value]) => t(`DOMINOES.skirmish.term.${name}`, { value: t.signed(value) }));
}

/** `winners` are names. */
export function endingText(winners: string[]): string {
  if (!winners.length) return t("DOMINOES.skirmish.draw");
  return t("DOMINOES.skirmish.victory", { side: t.list(winners, "and") });
}

export function winnersOf({ winners }: Ending, sides: { id: string; name: string }[]): string[] {
  return sides.filter(({ id }) => winners.includes(id)).map(({ name }) => name);
}
