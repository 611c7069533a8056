import { breather } from "../../../foundry/breather.ts";
import { isRefusal, type Refusal } from "../../../rules/game.ts";
import { seeded } from "../../../rules/random.ts";
import { balance } from "../../../rules/skirmish/balance/balance.ts";
import { DIFFICULTIES, type Balanced, type Unbalanced } from "../../../rules/skirmish/balance/outcome.ts";
import { forecast } from "../../../rules/skirmish/forecast.ts";
import type { Setup } from "../../../rules/skirmish/state.ts";
import { balanceLines } from "../../../wording/skirmish/balance.ts";
import { t } from "../../../foundry/text.ts";
import { PARTY } from "./party-draft.ts";

/** The forecast window's, so that the two give one figure. */
const SEED = 1;

export const DIFFICULTY_NAMES = ["easy", "fair", "deadly"] as const;
export type Difficulty = (typeof DIFFICULTY_NAMES)[number];

/** What the forecast says of an encounter, once its monsters have been adjusted as far as they can be. */
export interface Verdict {
  /** The party's chance with the profiles that will play. */
  chance: number;
  /** False if the difficulty is out of reach. Then nothing is changed. */
  reached: boolean;
  summary: string;
  details: string[];
  /** The monsters to add, or below zero to remove. */
  add: number;
  figures: Setup["figures"];
}

interface Run {
  stop?: AbortSignal;
  onProgress?: (share: number) => void;
}

async function asItStands(setup: Setup, { stop, onProgress }: Run): Promise<Verdict | Refusal> {
  const pause = breather(stop);
  const games = forecast(setup, seeded(SEED));
  let step = games.next();
  while (!step.done) {
    const breath = pause();
    if (breath) {
      await breath;
      onProgress?.(step.value);
    }
    step = games.next();
  }
  if (isRefusal(step.value)) return step.value;
  const chance = step.value.sides.find(({ id }) => id === PARTY)?.wins ?? 0;
  const summary = t("DOMINOES.encounter.asItStands", { chance: t.percent(chance) });
  return { chance, reached: true, summary, details: [], add: 0, figures: setup.figures };
}

/** "Goblin 3" and "Goblin (3)" are both a "Goblin". */
export function kindOf(name: string): string {
  return name.replace(/\s+\(?\d+\)?$/, "");
}

function wordsFor(outcome: Balanced | Unbalanced, setup: Setup): Pick<Verdict, "summary" | "details"> {
  const names = new Map(setup.figures.map(({ id, name }) => [id, kindOf(name ?? id)]));
  return balanceLines(outcome, (id) => names.get(id) ?? id);
}

/** With no difficulty it only forecasts. It throws once `run.stop` aborts. */
export async function judge(
  setup: Setup,
  difficulty: Difficulty | undefined,
  run: Run = {},
): Promise<Verdict | Refusal> {
  if (!difficulty) return asItStands(setup, run);
  const { stop, onProgress } = run;
  const outcome = await balance(setup, PARTY, DIFFICULTIES[difficulty], {
    seed: SEED,
    pause: breather(stop),
    onProgress,
  });
  if (isRefusal(outcome)) return outcome;
  const words = wordsFor(outcome, setup);
  if (outcome.reached) return { ...words, reached: true, chance: outcome.chance, add: 0, figures: outcome.figures };
  const unchanged = await asItStands(setup, { stop });
  if (isRefusal(unchanged)) return unchanged;
  return { ...unchanged, ...words, details: [...words.details, unchanged.summary], reached: false, add: outcome.add };
}
