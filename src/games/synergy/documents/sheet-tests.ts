import * as v from "valibot";
import { t } from "../../../foundry/text.ts";
import { sameLabel } from "../../../rules/synergy/call.ts";
import type { Edge } from "../../../rules/synergy/state.ts";

/** A skill, an ability check or a saving throw of dnd5e. `path` is where an actor's data has it. */
export interface SheetTest {
  path: string;
  label: string;
  /** What else a GM or a macro may call it. */
  aliases: string[];
}

const labelsSchema = v.record(v.string(), v.object({ label: v.string() }));

function listed(table: "skills" | "abilities"): [key: string, label: string][] {
  const found = v.safeParse(labelsSchema, foundry.utils.getProperty(CONFIG, `DND5E.${table}`));
  return found.success ? Object.entries(found.output).map(([key, { label }]) => [key, label]) : [];
}

/** There are none under other systems. */
export function sheetTests(): SheetTest[] {
  if (game.system.id !== "dnd5e") return [];
  const skills = listed("skills").map(([key, label]) => ({ path: `skills.${key}`, label, aliases: [key] }));
  const abilities = listed("abilities").flatMap(([key, ability]) => [
    { path: `abilities.${key}.check`, label: t("DOMINOES.call.check", { ability }), aliases: [key, ability] },
    { path: `abilities.${key}.save`, label: t("DOMINOES.call.save", { ability }), aliases: [`${key} save`] },
  ]);
  return [...skills, ...abilities];
}

export function testNamed(name: string): SheetTest | undefined {
  return sheetTests().find(({ label, aliases }) => [label, ...aliases].some((each) => sameLabel(each, name)));
}

function numberAt(actor: Actor.Implementation, path: string): number | undefined {
  const value: unknown = foundry.utils.getProperty(actor, `system.${path}`);
  return typeof value === "number" && Number.isFinite(value) ? value : undefined;
}

/** The number that the sheet shows beside a test, if it has one. */
export function sheetModifier(actor: Actor.Implementation, path: string): number | undefined {
  if (path.startsWith("skills.")) return numberAt(actor, `${path}.total`);
  // Before dnd5e 4.3 a save was a plain number.
  if (path.endsWith(".save")) return numberAt(actor, `${path}.value`) ?? numberAt(actor, path);
  const modifier = numberAt(actor, path.replace(/check$/, "mod"));
  if (modifier === undefined) return undefined;
  return modifier + (numberAt(actor, `${path}Bonus`) ?? 0) + (numberAt(actor, `${path}Prof.flat`) ?? 0);
}

/** Heavy armor, say, gives disadvantage on Stealth. A skill also takes the edge of its ability's checks. */
export function sheetEdge(actor: Actor.Implementation, path: string): Edge {
  const ability: unknown = foundry.utils.getProperty(actor, `system.${path}.ability`);
  const paths = typeof ability === "string" ? [path, `abilities.${ability}.check`] : [path];
  const mode = paths.reduce((sum, each) => sum + (numberAt(actor, `${each}.roll.mode`) ?? 0), 0);
  if (!mode) return "normal";
  return mode > 0 ? "advantage" : "disadvantage";
}
