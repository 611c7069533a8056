import * as v from "valibot";
import { breather } from "../../../foundry/breather.ts";
import { report, t } from "../../../foundry/text.ts";
import { SIMULATED, simulateGain, type Gain } from "../../../rules/synergy/gain.ts";
import { optionsSchema, type Options } from "../../../rules/synergy/state.ts";

/** The largest bag takes many seconds, so a short run gives a figure to go on with. */
const FIRST_ROLLS = 600;
const ONE_PLACE = { minimumFractionDigits: 1, maximumFractionDigits: 1 };

/** The rules that no score depends on are left out, so that a click on one of them starts no new run. */
function keyOf({ bag, bonus = "full", cap, hands, limit, manyChains, clearAfterCombat }: Options): string {
  return [bag, bonus, cap, hands, limit, manyChains, clearAfterCombat].join();
}

function worded({ synergy, total, dice }: Gain): string {
  return t("DOMINOES.synergy.gain.result", {
    synergy: t.number(synergy, ONE_PLACE),
    total: t.number(total, ONE_PLACE),
    dice: t.number(dice, ONE_PLACE),
  });
}

/** What the simulation of these rules takes for granted, a sentence each. */
export function gainMethod({ hands, clearAfterCombat }: Options): string[] {
  const { rolls, players, rollsANight, rollsACombat } = SIMULATED;
  const method = [t("DOMINOES.synergy.gain.method", { rolls: t.number(rolls), players })];
  if (hands !== "off") method.push(t("DOMINOES.synergy.gain.hands", { rolls: rollsANight }));
  if (clearAfterCombat) method.push(t("DOMINOES.synergy.gain.combats", { rolls: rollsACombat }));
  return method;
}

/** Works out the gain of the rules that were last asked for, in slices between which the page goes on. */
export class GainEstimate {
  readonly #known = new Map<string, Gain>();
  #run?: { key: string; stopper: AbortController; first?: Gain };

  constructor(private readonly onKnown: () => void) {}

  /** The figures for these rules. If they are not known yet it says so, and sets to work. */
  sentence(options: Options): string {
    const key = keyOf(options);
    if (key !== this.#run?.key) this.stop();
    if (!v.is(optionsSchema, options)) return t("DOMINOES.synergy.refusal.limit");
    const gain = this.#known.get(key);
    if (gain) return worded(gain);
    if (!this.#run) void this.#simulate(key, options);
    const first = this.#run?.first;
    if (!first) return t("DOMINOES.synergy.gain.working");
    return t("DOMINOES.synergy.gain.soFar", { synergy: t.number(Math.round(first.synergy)) });
  }

  stop(): void {
    this.#run?.stopper.abort();
    this.#run = undefined;
  }

  async #simulate(key: string, options: Options): Promise<void> {
    const stopper = new AbortController();
    this.#run = { key, stopper };
    const pause = breather(stopper.signal);
    try {
      const first = await simulateGain(options, { rolls: FIRST_ROLLS, pause });
      stopper.signal.throwIfAborted();
      this.#run = { key, stopper, first };
      this.onKnown();
      this.#known.set(key, await simulateGain(options, { pause }));
      stopper.signal.throwIfAborted();
      this.onKnown();
    } catch (error) {
      if (!stopper.signal.aborted) report(error);
    }
  }
}
