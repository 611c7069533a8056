import { parseArgs } from "node:util";
import { TROOP_TYPE_IDS } from "../../src/rules/forces/troop-types.ts";
import { isRefusal } from "../../src/rules/game.ts";
import { USUAL_ORDER_LIMIT } from "../../src/rules/orders/order.ts";
import { type TroopType } from "../../src/rules/orders/profile.ts";
import { playBattle } from "../../src/rules/orders/table/play.ts";
import { battleTableOf, type BattleTable } from "../../src/rules/orders/table/table.ts";
import { seeded } from "../../src/rules/random.ts";
import { checkScenario } from "../../src/rules/scenario/read.ts";

/** Inches between the units. They differ, so that no type's move happens to fit the gap. */
const GAPS = [10, 11, 12, 13, 14];
const INCH = 100;

const { values } = parseArgs({ options: { games: { type: "string", default: "40" } } });
const games = Number(values.games);
if (!Number.isInteger(games) || games < 1) {
  console.error("Usage: npm run -s troops -- [--games N]");
  process.exit(2);
}

function unit(type: TroopType, y: number, rotation: number) {
  return { side: type, name: type, type, count: 3, size: [2, 1], x: 14 * INCH, y: y * INCH, rotation };
}

/** The `first` type has the first bound. */
function fieldOf(first: TroopType, second: TroopType, gap: number): BattleTable {
  const scenario = checkScenario({
    format: 1,
    game: "orders",
    name: "Trial",
    options: { fights: true, breakAt: 0.5, orderLimit: USUAL_ORDER_LIMIT },
    map: { width: 32 * INCH, height: 28 * INCH },
    sides: [first, second].map((id) => ({ id, name: id, color: "#808080" })),
    figures: [unit(first, 7, 0), unit(second, 8 + gap, 180)],
  });
  if (isRefusal(scenario) || scenario.game !== "orders") throw new Error(JSON.stringify(scenario));
  return battleTableOf(scenario);
}

/** A draw counts as half a win. */
async function shareOf(one: TroopType, other: TroopType): Promise<number> {
  const fields = GAPS.flatMap((gap) => [fieldOf(one, other, gap), fieldOf(other, one, gap)]);
  const random = seeded(1);
  let wins = 0;
  for (let game = 0; game < games; game++) {
    const { winner } = await playBattle(fields[game % fields.length], random);
    wins += winner ? Number(winner === one) : 0.5;
  }
  return Math.round((100 * wins) / games);
}

const shares = new Map<string, number>();
console.log(["", ...TROOP_TYPE_IDS].join("\t"));
for (const [row, one] of TROOP_TYPE_IDS.entries()) {
  for (const other of TROOP_TYPE_IDS.slice(row + 1)) {
    const share = await shareOf(one, other);
    shares.set(`${one}/${other}`, share).set(`${other}/${one}`, 100 - share);
  }
  console.log([one, ...TROOP_TYPE_IDS.map((other) => shares.get(`${one}/${other}`) ?? "")].join("\t"));
}
