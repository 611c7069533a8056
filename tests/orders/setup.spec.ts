import { agree, writesOf } from "../setup/steps.ts";
import { boxSelect, expect, openTab, test, USERS } from "../table.ts";
import {
  action,
  bar,
  button,
  cards,
  changeTokens,
  chip,
  drawer,
  drawn,
  form,
  give,
  lastAttempt,
  nextBound,
  notices,
  pick,
  pips,
  prompt,
  rolling,
  terms,
  umpire,
  unitState,
  write,
} from "./battle.ts";

const HOSTILE = `<img src=x onerror="alert(1)"> a.b '=1+1'`;
const base = (name, x, y, fields = {}) => ({ name, x, y, width: 2, height: 1, disposition: 1, ...fields });
const field = (type, tokens) => ({
  name: "Field",
  active: true,
  width: 2400,
  height: 1600,
  padding: 0,
  tokenVision: false,
  grid: { type, size: 100, distance: 5, units: "ft" },
  tokens,
});
const setup = (page) => page.locator("#dominoes-orders-setup");

async function set(page, label, value) {
  await setup(page).getByLabel(label, { exact: true }).fill(value);
  await page.keyboard.press("Tab");
}

test.describe("on a square grid, with tokens that have no actors", () => {
  const imported = { flags: { dominoes: { unit: { class: "irregular", move: 2, tactics: ["wedge"] } } } };
  const tokens = [
    base("Pikes 1", 1600, 1200),
    base("Pikes 2", 1800, 1200),
    base(HOSTILE, 1700, 700, { disposition: -1, ...imported }),
  ];
  test.use({ world: { Scene: [field(1, tokens)] }, prefix: "/club", plainHttp: true });

  test("the GM forms armies and edits the chart; hostile names stay text, under a route prefix on plain HTTP", async ({
    table,
  }) => {
    const [gm, player] = await Promise.all([table.join("gm"), table.join("player1", { noCanvas: true })]);
    await button(await openTab(gm, "combat"), "Orders").click();
    await button(setup(gm), /Sort 3 tokens/).click();
    await button(setup(gm), "As written").click();
    await setup(gm).getByLabel("Player 1").first().check();

    await button(setup(gm), "Scale and chart").click();
    await expect(setup(gm)).toContainText("15 ft on this scene");
    await setup(gm).getByLabel("Pips come from").selectOption("typed");
    await set(gm, "Regulars, Tactic", "0");
    await expect(notices(gm)).toContainText("“Regulars, Tactic” takes a whole number from 1 to 100.");
    await set(gm, "Regulars, Tactic", "55");
    await expect(setup(gm).getByRole("group", { name: "Wedge" })).toBeVisible();
    await setup(gm).getByLabel("Name of a new tactic").fill("<b>Square</b>");
    await button(setup(gm), /^Add$/).click();
    await setup(gm).getByRole("group", { name: "<b>Square</b>" }).getByLabel("Move allowed").selectOption("none");

    await button(setup(gm), /^Armies$/).click();
    await boxSelect(gm, ["Pikes 1", "Pikes 2"]);
    await expect(setup(gm)).toContainText("Selected bases: 2");
    await set(gm, "Command", HOSTILE);
    await set(gm, "Make one unit, named", "Pikes");
    await set(gm, "Range (inches)", "4");
    await setup(gm).getByLabel("<b>Square</b>").check();
    await expect(setup(gm).getByRole("row", { name: /Pikes 2/ })).toContainText("<b>Square</b>");
    expect(writesOf(table)).toEqual([]);
    await button(setup(gm), "Start the battle").click();
    await agree(gm);
    await expect
      .poll(() => table.world.Scene[0].tokens[1].flags.dominoes?.unit)
      .toMatchObject({ command: HOSTILE, unit: "Pikes", range: 4, tactics: ["<b>square</b>"] });
    await expect(setup(gm)).toHaveCount(0);

    await pick(gm, HOSTILE);
    await expect(await unitState(gm)).toContainText("Inside the Combat Radius of Pikes");
    await expect(await action(gm, "wedge")).toHaveCount(1);
    await nextBound(gm, gm, 1, "Friendly");
    await bar(player).getByLabel(`Pips of ${HOSTILE}`).click();
    await player.keyboard.type("3");
    await player.keyboard.press("Enter");
    await expect(pips(gm, HOSTILE)).toHaveText("3 pips");
    await pick(player, "Pikes");
    await expect(await terms(player, "<b>square</b>")).toContainText("free, 55%");
    await rolling(gm, 55, async () => {
      await (await action(player, "<b>square</b>")).click();
      await expect(lastAttempt(player)).toContainText("rolled 55");
    });
    await expect(cards(player, "attempts")).toContainText("Pikes: <b>Square</b>");

    await write(player, HOSTILE, ["Halt"]);
    await form(player).locator("[name=target]").selectOption({ label: HOSTILE });
    await give(player);

    await test.step("the armies can be changed in mid-game, and a player's edit of their token does not count", async () => {
      await changeTokens(player, "Pikes", { "flags.dominoes.unit.class": "superior" });
      await umpire(gm, "Armies and chart");
      await button(setup(gm), "Tick all").last().click();
      await set(gm, "Move (inches)", "6");
      await button(setup(gm), "Apply to the battle").click();
      await expect(await unitState(player)).toContainText(`Inside the Combat Radius of ${HOSTILE}`);
      await expect(await drawer(player, "unit")).toContainText("Regular ·");
      expect((await drawn(gm)).badges).toContainEqual(expect.stringContaining("by <img src=x"));
    });

    await test.step("the end publishes the orders, in chat and in a report", async () => {
      const reports = () =>
        table.world.JournalEntry.flatMap(({ pages }) => pages.map(({ text }) => text.content)).filter((html) =>
          html.includes("Round 1"),
        );
      await (await drawer(gm, "umpire")).locator("[data-action=end]").first().click();
      await gm.getByRole("button", { name: "Yes" }).click();
      await expect(prompt(player)).toContainText("Victory: Friendly");
      await expect(cards(player, "end")).toContainText(`${HOSTILE} (Halt → ${HOSTILE})`);
      await button(bar(gm), "Write a battle report").click();
      await expect.poll(reports).toContainEqual(expect.stringMatching(/<em>&lt;img[^]*Halt/));
    });
    for (const page of [gm, player]) await expect(page.locator('img[src="x"], b:text("Square")')).toHaveCount(0);
  });
});

test.describe("with the set-up as it comes", () => {
  const tokens = [
    base("Pikes", 1000, 1400, { rotation: 180 }),
    base("Bows", 1300, 1400, { rotation: 180 }),
    base("Riders", 1000, 200, { disposition: -1 }),
  ];
  test.use({ world: { Scene: [field(0, tokens)] } });

  test("one click orders a whole command, and its general alone hears that a condition is met", async ({ table }) => {
    const [gm, player] = await Promise.all(["gm", "player1"].map((seat) => table.join(seat, { noCanvas: true })));
    await button(await openTab(gm, "combat"), "Orders").click();
    await button(setup(gm), /Sort 3 tokens/).click();
    await expect(button(setup(gm), "Fights by the module")).toHaveAttribute("aria-pressed", "true");
    await setup(gm).getByLabel("Player 1").first().check();
    await setup(gm)
      .locator("[data-field=seat]")
      .and(gm.locator(`[value=${USERS.gm}]`))
      .last()
      .check();
    await setup(gm).getByRole("checkbox", { name: "Bows" }).check();
    await setup(gm).getByLabel("Troop type").selectOption("archers");
    await expect(setup(gm).getByRole("row", { name: /Bows/ })).toContainText("Archers");
    await button(setup(gm), "Start the battle").click();
    await agree(gm);

    await pick(player, "Pikes");
    await button(await drawer(player, "unit"), "Write orders").click();
    const order = form(player).getByRole("region", { name: "The order" });
    await order.getByLabel("Oblique").check();
    await expect(form(player)).toContainText("1 of 4 actions");
    await button(order, "Hold").click();
    await order.getByLabel("Oblique").check();
    await expect(form(player)).toContainText("limits the actions of an order to 4");
    await button(order, "Hold").click();
    await button(form(player), "Whole command").click();
    await form(player).getByText("Condition and follow-up").click();
    await form(player).locator("[name=when]").selectOption("near");
    await form(player).getByLabel("Distance (inches)").fill("5");
    await button(form(player).getByRole("region", { name: "The follow-up" }), "Attack").click();
    await give(player);
    await pick(player, "Bows");
    await expect(await drawer(player, "unit")).toContainText(/Stand your ground.*Shoot.*If an enemy is within 5″/s);

    await nextBound(gm, gm, 1, "Friendly");
    await changeTokens(gm, "Riders", { y: 900 });
    await expect(notices(player)).toContainText("Bows: the condition is met");
    await expect(prompt(player)).toContainText("Close with the enemy");
    await expect(gm.locator("body")).not.toContainText(/condition is met|Close with the enemy/);
  });
});

test.describe("on a hex grid", () => {
  const unit = { flags: { dominoes: { unit: { move: 2 } } } };
  const tokens = [
    base("Scout", 1000, 600, { width: 1, ...unit, actorId: "actor00000000001" }),
    base("Column", 1500, 600, { width: 4, disposition: -1, ...unit }),
  ];
  const Actor = [{ _id: "actor00000000001", name: "Scout", type: "npc", ownership: { [USERS.player1]: 3 } }];
  test.use({ world: { Actor, Scene: [field(2, tokens)] } });

  test("radii run from the edge of large, oblong and turned bases, with the canvas off and pips from a die", async ({
    table,
  }) => {
    const gm = await table.join("gm", { noCanvas: true });
    await button(await openTab(gm, "combat"), "Orders").click();
    await button(setup(gm), /Sort 2 tokens/).click();
    await button(setup(gm), "As written").click();
    await button(setup(gm), "Scale and chart").click();
    await setup(gm).getByLabel("Pips come from").selectOption("die");
    await button(setup(gm), "Start the battle").click();
    await agree(gm);
    await nextBound(gm, gm, 1, "Player 1");
    await expect(cards(gm, "pips")).toContainText("Pips: 6");
    expect(await gm.evaluate(() => game.messages.contents.at(-1).rolls[0].formula)).toBe("1d6");
    await pick(gm, "Scout");
    for (const [change, engaged] of [
      [{ x: 1300 }, 1],
      [{ x: 1302 }, 0],
      [{ x: 1200 }, 1],
      [{ rotation: 90 }, 0],
      [{ x: 1150 }, 1],
    ] as const) {
      await changeTokens(gm, "Column", change);
      await expect((await chip(gm, "Scout")).getByRole("img", { name: "Engaged" })).toHaveCount(engaged);
    }
  });
});
