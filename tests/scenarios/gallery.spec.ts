import { readFileSync } from "node:fs";
import { expectAccessible } from "../axe.ts";
import { expect, test, USERS } from "../table.ts";

const GALLERY = "#dominoes-scenarios";
const MARKUP = "<b id=injected>Ford</b>";

const example = (name: string) => JSON.parse(readFileSync(`docs/examples/${name}.json`, "utf8"));
const skirmishOf = (page) => page.evaluate(() => game.modules.get("dominoes").api.skirmish.table());

async function choose(gm, data: object) {
  const file = { name: "theirs.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(data)) };
  await gm.locator(`${GALLERY} [type=file]`).setInputFiles(file);
}

test("a double click on Play solo makes one scene, with its picture, and starts the game @both", async ({ table }) => {
  const gm = await table.join("gm", { noCanvas: true });
  await gm.getByLabel("Show the scenarios").click();
  await expectAccessible(gm, GALLERY);
  const lesson = gm.locator(`${GALLERY} li`).first();
  await lesson.getByLabel("You play").selectOption({ index: 1 });
  await lesson.getByLabel("Opponent").selectOption("regular");
  await lesson.getByRole("button", { name: "Play solo" }).dblclick();

  await expect(gm.locator(GALLERY)).toHaveCount(0);
  await expect(gm.locator("#dominoes-skirmish")).toBeVisible();
  expect(table.world.Scene).toHaveLength(1);
  const [scene] = table.world.Scene;
  const { map } = JSON.parse(readFileSync("assets/scenarios/lesson.json", "utf8"));
  expect((table.setup.generation === 14 ? scene.levels[0] : scene).background.src).toBe(map.picture);
  const { sides, options } = JSON.parse(scene.flags.dominoes.draft);
  expect(sides).toMatchObject([{ auto: true, level: "regular", users: [] }, { users: [USERS.gm] }]);
  expect(scene.regions.map(({ _id }) => _id)).toContain(options.objectives[0].id);
});

test("a stranger's file is data, and one that is refused or fails leaves nothing", async ({ table }) => {
  const [gm, player] = await Promise.all(["gm", "player1"].map((seat) => table.join(seat, { noCanvas: true })));
  const fetched = [];
  gm.on("request", (request) => fetched.push(request.url()));
  const made = () => ["Scene", "Actor", "Combat", "Folder"].map((type) => table.world[type].length);
  const file = example("ford");
  // Another address of this same table stands for another host.
  const elsewhere = `//${new URL(table.url).host}/elsewhere.png`;
  Object.assign(file, { name: MARKUP, picture: elsewhere });
  file.sides[0].briefing = MARKUP;
  file.map.picture = elsewhere;
  file.map.areas[0].behaviors = [{ type: "executeScript" }];
  file.figures[0].image = "maps/lost.png";
  table.expectProblem(/lost\.png/);

  await gm.getByLabel("Show the scenarios").click();
  await choose(gm, { ...file, macro: "x" });
  await expect(gm.locator(GALLERY).getByRole("alert")).toContainText("not known: macro");
  await choose(gm, file);
  await expect(gm.locator(`${GALLERY} h2`)).toHaveText([MARKUP]);
  await expectAccessible(gm, GALLERY);

  await gm.evaluate(() => Hooks.once("preCreateCombatant", () => false));
  await gm.getByRole("button", { name: "Start the game" }).click();
  await expect(gm.locator("#notifications")).toContainText("game system");
  expect(made()).toEqual([0, 0, 0, 0]);

  await gm.getByRole("button", { name: "Start the game" }).click();
  await expect(gm.locator("#notifications")).toContainText(`${elsewhere} and maps/lost.png`);
  await expect.poll(async () => (await skirmishOf(player))?.sides.map(({ mine }) => mine)).toEqual([true, false]);
  expect(made().slice(0, 3)).toEqual([1, 2, 1]);
  expect(JSON.stringify(table.world.Scene[0].regions)).not.toContain("executeScript");
  expect(fetched.filter((url) => url.includes("elsewhere"))).toEqual([]);
  for (const page of [gm, player]) await expect(page.locator("#injected")).toHaveCount(0);
});

test("an Orders file goes through the full set-up with its written orders and briefings @long", async ({ table }) => {
  const [gm, player] = await Promise.all(["gm", "player1"].map((seat) => table.join(seat, { noCanvas: true })));
  await gm.getByLabel("Show the scenarios").click();
  await choose(gm, example("ridge"));
  await gm.getByRole("group", { name: "Who plays South" }).getByLabel("(you)").check();
  await gm.getByRole("button", { name: "Full set-up" }).click();
  await gm.getByRole("button", { name: "Start the battle" }).click();

  await expect(player.locator(".dominoes-briefing")).toContainText("Keep the ridge until dark.");
  await expect(gm.locator("#dominoes-orders")).toBeVisible();
  await expect(gm.locator("body")).not.toContainText("Keep the ridge");
  const ordersSeenBy = (page) =>
    page.evaluate(() =>
      game.modules
        .get("dominoes")
        .api.orders.table()
        .units.flatMap(({ order }) => order?.text ?? []),
    );
  expect(await ordersSeenBy(gm)).toEqual(["Ride down the archers."]);
  expect(await ordersSeenBy(player)).toEqual([]);
});
