import * as v from "valibot";
import { parseJson, type Entry } from "../../../referee/stored.ts";
import type { BagName } from "../../../rules/synergy/bags.ts";
import { isRoll } from "../../../rules/synergy/events.ts";
import { synergyOutline, type Synergy } from "../../../rules/synergy/outline.ts";
import { ANYONE } from "../../../rules/synergy/privacy.ts";
import { stepSchema } from "../../../rules/synergy/steps.ts";
import { renderTemplate, t } from "../../../foundry/text.ts";
import type { RefereedGame } from "../../../foundry/running-game.ts";
import { sentence } from "../words.ts";

interface ReportContext {
  /** The bags, in the order of their use. */
  bag: string;
  lines: string[];
  rolls: number;
  synergy: number;
  stakes: number;
}

function bagName(bag: BagName): string {
  return t(`DOMINOES.synergy.bags.${bag}.name`);
}

function bagChosen({ steps }: Entry<Synergy>): BagName | undefined {
  const found = steps.find((step) => step.do === "options");
  const step = found && v.parse(stepSchema, found);
  return step?.do === "options" ? step.options.bag : undefined;
}

function reportContext(entries: Entry<Synergy>[], firstBag: BagName, stakes: number): ReportContext {
  const bags = [firstBag];
  const lines: string[] = [];
  for (const entry of entries) {
    const bag = bagChosen(entry);
    if (bag && bag !== bags.at(-1)) {
      bags.push(bag);
      lines.push(t("DOMINOES.synergy.said.bag", { bag: bagName(bag) }));
    }
    const told = entry.events.filter(({ type }) => type !== "drew");
    lines.push(...told.flatMap((event) => sentence(event, entry.by, ANYONE) ?? []));
  }
  const rolls = entries.flatMap(({ events }) => events).filter(isRoll);
  const scored = rolls.reduce((sum, roll) => sum + roll.synergy, 0);
  const bag = bags.map(bagName).reduce((earlier, next) => t("DOMINOES.synergy.thenBag", { earlier, next }));
  return { bag, lines, rolls: rolls.length, synergy: scored, stakes };
}

/** Everyone can read a report, so a private roll stays private in it. */
export function reportOf(entries: Entry<Synergy>[], { view, setup }: RefereedGame<Synergy>): Promise<string> {
  const { options } = parseJson(synergyOutline.schemas.setup, setup);
  return renderTemplate("synergy/report", reportContext(entries, options.bag, view.stakes));
}
