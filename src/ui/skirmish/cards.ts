import type { CardContent } from "../../foundry/chat.ts";
import { mention, type Mention } from "../../foundry/names.ts";
import { combatantOf, type SkirmishTable } from "../../foundry/skirmish/figures.ts";
import { renderTemplate, t } from "../../foundry/text.ts";
import type { Card } from "../../referee/ports.ts";
import type { Entry } from "../../referee/stored.ts";
import type { Amendment } from "../../rules/skirmish/commands.ts";
import type { EventOf, Fighter, SkirmishEvent } from "../../rules/skirmish/events.ts";
import type { SkirmishTypes } from "../../rules/skirmish/game.ts";
import type { Seat } from "../../rules/skirmish/state.ts";
import { ends, pipTotal } from "../../rules/tiles/tile.ts";
import { signed } from "../shared/markup.ts";
import { endingText } from "./wording.ts";

/** Who is who, as everyone may be told. */
interface Cast {
  sides: Seat[];
  side(id: string): Seat | undefined;
  figure(id: string): Mention;
}

function castOf(table: SkirmishTable): Cast {
  const { sides, figures } = table.state;
  // The state's names are for when the encounter has gone. Until then a combatant knows whether it is hidden.
  const names = new Map(table.combat ? [] : figures.map(({ id, name }) => [id, name]));
  return {
    sides,
    side: (id) => sides.find((side) => side.id === id),
    figure: (id) => mention(combatantOf(table, id), names.get(id)),
  };
}

/** "4 × 1.5 +1 cover −1 = 6", or the bare pips when nothing changes them. */
function arithmetic(
  { pips, multiplier, bonus, total }: { pips: number; multiplier: number; bonus: number; total: number },
  extras: Partial<Record<"melee" | "modifier" | "cover", number>> = {},
): { working: string; total: number } {
  const terms = [
    multiplier === 1 ? "" : `× ${multiplier}`,
    bonus ? signed(bonus) : "",
    ...Object.entries(extras).map(([name, value]) =>
      value ? t(`DOMINOES.skirmish.term.${name}`, { value: signed(value) }) : "",
    ),
  ].filter(Boolean);
  return { working: terms.length ? `${pips} ${terms.join(" ")} =` : "", total: Number(total.toFixed(2)) };
}

function fateRow({ figure, side, aims, sideways, fate }: Fighter, cast: Cast): object[] {
  if (!fate) return [];
  const { defense, attacks, hits, wounds, wounded, result, doomed } = fate;
  const spare = [...sideways];
  if (defense.sideways) spare.splice(spare.indexOf(defense.tile), 1);
  const notes = [
    hits > 1 &&
      t(attacks.length < hits ? "DOMINOES.skirmish.note.tooFewHits" : "DOMINOES.skirmish.note.hits", { hits }),
    aims.length + sideways.length > 1 && t("DOMINOES.skirmish.note.best", { count: aims.length + sideways.length }),
    fate.armor > 0 && t("DOMINOES.skirmish.note.armor", { count: fate.armor }),
    result === "wounded" && t("DOMINOES.skirmish.note.wounds", { wounded, wounds }),
    defense.meleeBonus !== 0 &&
      attacks.some(({ melee }) => melee) &&
      t("DOMINOES.skirmish.note.melee", { value: signed(defense.meleeBonus) }),
    doomed && t("DOMINOES.skirmish.note.doomed"),
  ];
  const row = {
    who: cast.figure(figure),
    side: cast.side(side),
    result,
    defense: {
      ...defense,
      ...arithmetic(defense),
      spare,
      end: ends(defense.tile)[0] === defense.pips ? "near" : "far",
    },
    attacks: attacks.map((attack) => ({
      ...attack,
      ...arithmetic(attack, { melee: attack.meleeBonus, modifier: attack.modifier, cover: attack.cover }),
      who: cast.figure(attack.figure),
      decides: attack.counts && attacks.length > 1,
    })),
    notes: notes.filter(Boolean).join(" "),
  };
  return [row];
}

function firstMove({ turn, draws, first }: EventOf<"initiative">, cast: Cast): object {
  const rows = draws.map((draw) =>
    draw.map(({ side, tile }) => ({ side: cast.side(side), tile, total: pipTotal(tile) })),
  );
  return { turn, draws: rows, first: cast.side(first)?.name };
}

/** The changes that everyone should hear of. */
function ruling(change: Amendment, cast: Cast): object | null {
  if (change.do === "concede")
    return { text: t("DOMINOES.skirmish.card.concedes", { side: cast.side(change.side)?.name ?? "" }) };
  if (change.do === "confirm") return { who: cast.figure(change.figure), text: t("DOMINOES.skirmish.card.confirmed") };
  if (change.do !== "overrule") return null;
  const outcome = change.result ?? change.status;
  const now = outcome
    ? t(`DOMINOES.skirmish.result.${outcome}`)
    : t("DOMINOES.skirmish.card.wounds", { count: change.wounded ?? 0 });
  return { who: cast.figure(change.figure), text: t("DOMINOES.skirmish.card.overruled", { now }) };
}

/** The template and the data of an event's card, if it has one. The data is worked out only when it is asked for. */
function cardOf(event: SkirmishEvent, cast: Cast): [string, () => object] | null {
  switch (event.type) {
    case "initiative":
      return ["first-move", () => firstMove(event, cast)];
    case "reveal":
      return [
        "reveal",
        () => ({
          turn: event.turn,
          sets: event.sets > 1 && event.sets,
          fights: event.fights.map((fight, index) => ({
            number: index + 1,
            rows: fight.flatMap((each) => fateRow(each, cast)),
          })),
        }),
      ];
    case "over":
      return [
        "ruling",
        () => ({ title: endingText(event, cast.sides), text: t(`DOMINOES.skirmish.ending.${event.why}`) }),
      ];
    case "resumed":
      return ["ruling", () => ({ text: t("DOMINOES.skirmish.card.resumed") })];
    case "amend": {
      const data = ruling(event.change, cast);
      return data && ["ruling", () => data];
    }
    default:
      return null;
  }
}

function cardsOf({ seq, events }: Entry<SkirmishTypes>, cast: Cast): Card<CardContent>[] {
  return events.flatMap((event, index) => {
    const [name, data] = cardOf(event, cast) ?? [];
    return data
      ? {
          key: `${seq}-${index}`,
          content: async () => ({ content: await renderTemplate(`skirmish/${name}-card`, data()) }),
        }
      : [];
  });
}

export function cards(entry: Entry<SkirmishTypes>, table: SkirmishTable): Card<CardContent>[] {
  return cardsOf(entry, castOf(table));
}

/** The forces as they stand, then the game as its cards told it. */
export async function report(entries: Entry<SkirmishTypes>[], table: SkirmishTable): Promise<string> {
  const cast = castOf(table);
  const { figures, ending, turn } = table.state;
  const sides = cast.sides.map((side) => {
    const own = figures.filter((figure) => figure.side === side.id);
    const named = (killed: boolean): Mention[] =>
      own.filter(({ out }) => killed === (out === "killed")).map(({ id }) => cast.figure(id));
    return { ...side, standing: named(false), killed: named(true) };
  });
  const told = await Promise.all(entries.flatMap((entry) => cardsOf(entry, cast)).map((card) => card.content()));
  return renderTemplate("skirmish/report", {
    turn,
    sides,
    ending: ending && endingText(ending, cast.sides),
    cards: told,
  });
}
