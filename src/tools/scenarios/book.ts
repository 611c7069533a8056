import { t } from "../../foundry/text.ts";
import { isRefusal } from "../../rules/game.ts";
import { headcount } from "../../rules/scenario/figures.ts";
import { readScenario } from "../../rules/scenario/read.ts";
import type { Scenario } from "../../rules/scenario/schema.ts";
import { wordScenario } from "../../wording/book.ts";

const FILES = import.meta.glob<string>("../../../assets/scenarios/*.json", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** The shipped scenarios, in this user's language: the lesson, the skirmishes and the battles, each from small to large. */
export function readBook(): Scenario[] {
  const pages = Object.entries(FILES).map(([path, text]) => {
    const scenario = readScenario(text);
    if (isRefusal(scenario)) throw new Error(`${path}: ${t(scenario.refused, scenario.data)}`);
    const page = path.replace(/.*\/|\.json$/g, "");
    const worded = wordScenario(scenario, (key) => t(`DOMINOES.book.${page}.${key}`));
    return { scenario: worded, rank: page === "lesson" ? 0 : headcount(scenario.figures) };
  });
  const book = pages.sort((one, other) => one.rank - other.rank).map(({ scenario }) => scenario);
  return [...book.filter(({ game }) => game === "skirmish"), ...book.filter(({ game }) => game === "orders")];
}
