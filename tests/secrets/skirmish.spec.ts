import type { ScenarioFile } from "../../src/rules/scenario/schema.ts";
import { SAFE } from "../skirmish/field.ts";
import { expect, test } from "../table.ts";
import { readAfresh } from "./afterwards.ts";
import { Match, send, SET } from "./match.ts";
import { foundIn, placesOf } from "./reading.ts";
import { hasArchive, sitDownWatched, strayKeys } from "./wire.ts";

test.use({ plainHttp: true });

const BRIEFING = "The gold lies in the well.";

type Preview = "hand" | "peek";

const skirmishWith = (preview: Preview, turnLimit: number): ScenarioFile => ({
  format: 1,
  game: "skirmish",
  name: "The Well",
  map: { width: 1600, height: 1000 },
  options: { set: SET, preview, turnLimit },
  sides: [
    { id: "red", name: "Red", color: "#c8372d", briefing: BRIEFING },
    { id: "blue", name: "Blue", color: "#2f7fd1" },
  ],
  figures: [
    { ...SAFE, side: "red", name: "Raider", x: 700, y: 200, count: 2 },
    { ...SAFE, side: "blue", name: "Warden", x: 700, y: 600, count: 2 },
  ],
});

async function expectSealed(match: Match) {
  const { opened, leaked } = await match.search();
  expect(leaked, "tiles given away").toEqual([]);
  expect(placesOf(opened, [BRIEFING])).toEqual([]);
  expect(await strayKeys(match.watched, opened)).toEqual([]);
  return opened;
}

/** Five turns reach the archive. */
const LENGTHS = [
  { turns: 1, archived: false, title: "a turn" },
  { turns: 5, archived: true, title: "five turns @long" },
];

for (const { turns, archived, title } of LENGTHS) {
  test(`a player is sent nothing of the enemy's hands until the end, in ${title}`, async ({ table }) => {
    const watched = await sitDownWatched(table);
    const match = new Match(table, watched);
    await match.start(skirmishWith("hand", turns));
    await expect(watched.owner.locator("#dominoes-skirmish")).toContainText(BRIEFING);
    for (let turn = 1; turn < turns; turn++) {
      await match.playTurn();
      await expectSealed(match);
      await match.reveal();
      await send(watched.gm, "next");
    }
    await match.playTurn();
    await table.reload(watched.enemy);
    expect(hasArchive(await expectSealed(match)), "the search unpacks the archive").toBe(archived);

    await match.reveal();
    const { record, report } = await readAfresh(table, watched, "skirmish");
    const dealt = record.steps.flatMap((step) => (step.do === "deal" ? step.hands.red : []));
    expect(new Set(dealt)).toEqual(match.held);
    expect(report).toContain(`Turn ${turns}`);
  });
}

test("a player is sent nothing of the enemy's peeked tiles", async ({ table }) => {
  const watched = await sitDownWatched(table);
  const match = new Match(table, watched);
  await match.start(skirmishWith("peek", 1));
  await match.playTurn();
  await expectSealed(match);
  await match.undoPeek();
  await match.playTurn();
  await table.reload(watched.enemy);
  await expectSealed(match);
});

for (const preview of ["hand", "peek"] as const) {
  test(`with sealing off, the same search finds every tile of a ${preview} @long`, async ({ table }) => {
    const match = new Match(table, await sitDownWatched(table, { sealing: false }));
    await match.start(skirmishWith(preview, 1));
    await match.playTurn();
    const { opened, secret, leaked } = await match.search();
    expect(leaked).toEqual(secret);
    expect(foundIn(opened, [BRIEFING])).toEqual([BRIEFING]);
  });
}
