import * as v from "valibot";
import { breather } from "../../../foundry/breather.ts";
import { report, t } from "../../../foundry/text.ts";
import { SIMULATED, simulateGain, type Gain } from "../../../rules/synergy/gain.ts";
import { optionsSchema, type Options } from "../../../rules/synergy/state.ts";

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
  #run?: { key: string; stopper: AbortController };

  constructor(private readonly onKnown: () => void) {}

  /** The figures for these rules. If they are not known yet it says so, and sets to work. */
  sentence(options: Options): string {
    const key = keyOf(options);
    if (key !== this.#run?.key) this.stop();
    if (!v.is(optionsSchema, options)) return t("DOMINOES.synergy.refusal.limit");
    const gain = this.#known.get(key);
    if (gain) return worded(gain);
    if (!this.#run) void this.#simulate(key, options);
    return t("DOMINOES.synergy.gain.working");
  }

  stop(): void {
    this.#run?.stopper.abort();
    this.#run = undefined;
  }

  async #simulate(key: string, options: Options): Promise<void> {
    const stopper = new AbortController();
    this.#run = { key, stopper };
    try {
      this.#known.set(key, await simulateGain(options, { pause: breather(stopper.signal) }));
      if (!stopper.signal.aborted) this.onKnown();
    } catch (error) {
      if (!stopper.signal.aborted) report(error);
    }
  }
}
