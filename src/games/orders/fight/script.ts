import { t } from "../../../foundry/text.ts";
import { basesLeft } from "../../../rules/orders/fight/armies.ts";
import type { Fight, Fighter, Result } from "../../../rules/orders/fight/schema.ts";
import { byId } from "../../../rules/orders/state.ts";
import type { OrdersView } from "../../../rules/orders/view.ts";
import { ends, turned } from "../../../rules/tiles/tile.ts";
import type { Blow, Duel, Script } from "../../../ui/fight/reveal/script.ts";
import { inSight } from "../../../ui/fight/sight.ts";
import { TONE_OF, marginText, resultText, workingText } from "../../../wording/orders/fight/phrases.ts";
import { combatantsIn, type Battle } from "../documents/battle.ts";

const SIGNS = { holds: "<", disordered: "=", recoils: ">", "loses-base": ">" } as const;

const ICONS: Record<Result, string> = {
  holds: "fa-solid fa-shield-halved",
  disordered: "fa-solid fa-wave-square",
  recoils: "fa-solid fa-person-running",
  "loses-base": "fa-solid fa-skull",
};

/** The groups of units that are linked by their attacks. */
function combatsOf(fighters: Fighter[]): Fighter[][] {
  const waiting = new Set(fighters);
  const combats: Fighter[][] = [];
  for (const first of waiting) {
    const combat = new Set([first]);
    for (const { unit, attack } of combat) {
      const linked = fighters.filter((other) => other.unit === attack?.target || other.attack?.target === unit);
      for (const other of linked) combat.add(other);
    }
    for (const each of combat) waiting.delete(each);
    combats.push([...combat]);
  }
  return combats;
}

/** A fight as this screen may see it. A duel of which it sees no unit is left out. */
export function scriptOf(battle: Battle, before: OrdersView, { fighters }: Fight): Script {
  // The choice is made once, since the token may be of the base that is lost.
  const tokens = new Map(
    before.units.map((unit) => {
      const standing = combatantsIn(battle, { bases: basesLeft(unit) }).map(({ token }) => token?.object);
      const seen = standing.filter(inSight);
      return [unit.id, seen[Math.floor((seen.length - 1) / 2)]];
    }),
  );

  function locate(unit: string): Token.Implementation | undefined {
    const token = tokens.get(unit);
    return token && !token.destroyed ? token : undefined;
  }

  function who(piece: string): Pick<Blow, "piece" | "name" | "color"> {
    const unit = byId(before.units, piece);
    const known = unit && (locate(piece) || before.own.includes(unit.side));
    if (!known) return { piece, name: t("DOMINOES.unseen"), color: null };
    return { piece, name: unit.name, color: byId(before.sides, unit.side)?.color ?? null };
  }

  function duelOf({ unit, tile, fate }: Fighter): Duel[] {
    const attackers = fighters.filter(({ attack }) => attack?.target === unit).map((each) => each.unit);
    const best = fighters.find((each) => each.unit === fate?.by);
    if (!fate || !best?.attack || ![unit, ...attackers].some(locate)) return [];
    const { defense, margin, result, gone } = fate;
    const duel: Duel = {
      attack: {
        ...who(best.unit),
        tile: best.tile,
        working: workingText(best.attack),
        total: t.number(best.attack.total),
      },
      defense: {
        ...who(unit),
        tile: ends(tile)[0] === defense.pips ? tile : turned(tile),
        working: workingText(defense),
        total: t.number(defense.total),
      },
      sign: SIGNS[result],
      attackers,
      note: attackers.length > 1 ? t("DOMINOES.show.best", { count: attackers.length }) : "",
      margin: marginText(margin),
      result: resultText(result, gone),
      tone: TONE_OF[result],
      icon: ICONS[result],
    };
    return [duel];
  }

  const fights = combatsOf(fighters).map((combat) => combat.flatMap(duelOf));
  return { fights: fights.filter((duels) => duels.length), noun: "combat", locate };
}
