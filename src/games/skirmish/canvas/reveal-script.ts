import { t } from "../../../foundry/text.ts";
import type { Attack, EventOf, Fate } from "../../../rules/skirmish/events.ts";
import { margin, resultOf } from "../../../rules/skirmish/fire.ts";
import { ends, turned } from "../../../rules/tiles/tile.ts";
import type { Blow, Duel, Script } from "../../../ui/fight/reveal/script.ts";
import { coverTerm, termTexts, type Terms } from "../../../wording/skirmish/phrases.ts";
import { figureIn, sideIn, tokenOf, type RunningSkirmish } from "../documents/figures.ts";
import { nameOf } from "../wording.ts";
import { inSight } from "../../../ui/fight/sight.ts";

const SIGNS = { killed: ">", pinned: "=", unhurt: "<" } as const;

function workingOf({ pips, multiplier, bonus }: Attack | Fate["defense"], extras: Terms): string {
  const terms: string[] = [];
  if (multiplier !== 1) terms.push(`× ${t.number(multiplier)}`);
  if (bonus) terms.push(t.signed(bonus));
  terms.push(...termTexts(extras));
  return terms.length ? `${pips} ${terms.join(" ")} =` : "";
}

function noteOn({ hits, attacks }: Fate): string {
  if (hits > 1) return t("DOMINOES.show.hits", { count: hits });
  return attacks.length > 1 ? t("DOMINOES.show.best", { count: attacks.length }) : "";
}

/** A reveal as this screen may see it. A duel of which it sees no figure is left out. */
export function scriptOf(running: RunningSkirmish, { fights }: EventOf<"reveal">): Script {
  function locate(id: string): Token.Implementation | undefined {
    const token = tokenOf(running, id)?.object;
    return figureIn(running.view, id) && inSight(token) ? token : undefined;
  }

  function who(piece: string): Pick<Blow, "piece" | "name" | "color"> {
    const side = sideIn(running.view, figureIn(running.view, piece)?.side);
    const known = side && (locate(piece) || side.users.includes(game.user.id));
    if (!known) return { piece, name: t("DOMINOES.unseen"), color: null };
    return { piece, name: nameOf(running, piece), color: side.color };
  }

  function duelOf(target: string, fate: Fate): Duel[] {
    const { defense, attacks, result } = fate;
    const attackers = attacks.map(({ figure }) => figure);
    const attack = attacks.find(({ counts }) => counts) ?? attacks[0];
    if (!attack || ![target, ...attackers].some(locate)) return [];
    const { meleeBonus, modifier, cover, coverCause } = attack;
    const duel: Duel = {
      attack: {
        ...who(attack.figure),
        tile: attack.tile,
        working: workingOf(attack, { melee: meleeBonus, modifier, ...coverTerm(cover, coverCause) }),
        total: t.number(attack.total),
      },
      defense: {
        ...who(target),
        tile: ends(defense.tile)[0] === defense.pips ? defense.tile : turned(defense.tile),
        working: workingOf(defense, { melee: attack.melee ? defense.meleeBonus : 0 }),
        total: t.number(attack.against),
      },
      sign: SIGNS[resultOf(margin(attack))],
      attackers,
      note: noteOn(fate),
      result: t(`DOMINOES.skirmish.result.${result}`),
      tone: result,
    };
    return [duel];
  }

  const duels = fights.map((fight) => fight.flatMap(({ figure, fate }) => (fate ? duelOf(figure, fate) : [])));
  return { fights: duels.filter((fight) => fight.length), noun: "firefight", locate };
}
