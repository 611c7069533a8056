import * as v from "valibot";
import { parseJson, type Entry } from "../../../referee/stored.ts";
import type { BagName } from "../../../rules/synergy/bags.ts";
import { synergy, type Synergy } from "../../../rules/synergy/game.ts";
import { ANYONE } from "../../../rules/synergy/privacy.ts";
import { stepSchema } from "../../../rules/synergy/steps.ts";
import { renderTemplate, t } from "../../../foundry/text.ts";
import type { RefereedGame } from "../../../foundry/running-game.ts";
import { sentence } from "./words.ts";

interface Report {
  /** Their names, in the order of their use. */
  bags: string[];
  lines: string[];
  rolls: number;
  synergy: number;
}

function bagName(bag: BagName): string {
  return t(`DOMINOES.synergy.bags.${bag}.name`);
}

function bagChosen({ steps }: Entry<Synergy>): BagName | undefined {
  const found = steps.find((step) => step.do === "options");
  const step = found && v.parse(stepSchema, found);
  return step?.do === "options" ? step.options.bag : undefined;
}

export function summarize(entries: Entry<Synergy>[], firstBag: BagName): Report {
  const bags = [firstBag];
  const lines: string[] = [];
  for (const entry of entries) {
    const bag = bagChosen(entry);
    if (bag && bag !== bags.at(-1)) {
      bags.push(bag);
      lines.push(t("DOMINOES.synergy.said.bag", { bag: bagName(bag) }));
    }
    const told = entry.events.filter(({ type }) => type !== "drew");
    lines.push(...told.map((event) => sentence(event, entry.by, ANYONE)).filter(Boolean));
  }
  const rolls = entries.flatMap(({ events }) => events).filter((event) => "total" in event);
  const scored = rolls.reduce((sum, roll) => sum + roll.synergy, 0);
  return { bags: bags.map(bagName), lines, rolls: rolls.length, synergy: scored };
}

/** Everyone can read a report, so a private roll stays private in it. */
export function reportOf(entries: Entry<Synergy>[], { view, setup }: RefereedGame<Synergy>): Promise<string> {
  const { options } = parseJson(synergy.schemas.setup, setup);
  const { bags, ...report } = summarize(entries, options.bag);
  const bag = bags.join(t("DOMINOES.synergy.thenBag"));
  return renderTemplate("synergy/report", { ...report, bag, stakes: view.stakes });
}
