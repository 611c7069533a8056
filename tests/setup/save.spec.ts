import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import * as orders from "../orders/battle.ts";
import { battlefield, headline, idOf, useTool } from "../skirmish/field.ts";
import { expect, openTab, Table, test, USERS } from "../table.ts";

const PICTURE = "modules/dominoes/assets/skirmish/field.svg";
/** The scene's padding. */
const [LEFT, TOP] = [400, 300];

const wall = (name: string, [ax, ay, bx, by]: number[], more: object) => ({
  _id: idOf("w", name),
  c: [ax + LEFT, ay + TOP, bx + LEFT, by + TOP],
  ...more,
});

/** A GM's own scene, with nothing of a mission on it yet. */
function ownWorld(generation: number) {
  const background = { src: PICTURE, color: "#223322" };
  const scene = {
    padding: 0.25,
    ...(generation === 13 ? { background: { src: PICTURE } } : { levels: [{ _id: "defaultLevel0000", background }] }),
    walls: [
      wall("door", [500, 100, 500, 200], { door: 2, ds: 2 }),
      wall("window", [500, 200, 500, 300], { sight: 30, threshold: { sight: 2 } }),
      wall("one-way", [500, 300, 500, 400], { dir: 1, move: 0 }),
    ],
    regions: [
      {
        _id: idOf("r", "hill"),
        name: "Hill",
        shapes: [{ type: "rectangle", x: 1100, y: 700, width: 200, height: 300 }],
      },
    ],
    drawings: [{ _id: idOf("d", "note"), text: "North" }],
  };
  const tank = { at: [6, 8], defense: 3, token: { width: 2, height: 3, rotation: 90, hidden: true } };
  const red = { seat: "player1", figures: { Scout: { at: [5, 4], move: 6 }, Tank: tank } };
  return battlefield({ Red: red, Blue: { figures: { Guard: { at: [17, 6] } } } }, { scene });
}

async function save(gm: Page, press: () => Promise<unknown>, name?: string) {
  await press();
  const dialog = gm.locator("dialog:has(.dominoes-save)");
  if (name) await dialog.getByLabel("Name").fill(name);
  const said = await dialog.innerText();
  const [download] = await Promise.all([gm.waitForEvent("download"), dialog.getByText("Download").click()]);
  const text = readFileSync(await download.path(), "utf8");
  return { said, text, file: JSON.parse(text) };
}

/** Starts the scenario in a new world, and saves it from there. */
async function throughAnotherWorld(other: Table, text: string, press: (gm: Page) => Promise<unknown>) {
  await other.start();
  const gm = await other.join("gm", { noCanvas: true });
  await (await openTab(gm, "combat")).getByRole("button", { name: "Scenarios" }).click();
  const chosen = { name: "saved.json", mimeType: "application/json", buffer: Buffer.from(text) };
  await gm.locator(".dominoes-gallery [type=file]").setInputFiles(chosen);
  await gm.getByRole("button", { name: "Start the game" }).click();
  await expect(gm.locator(".dominoes-gallery")).toHaveCount(0);
  const { file } = await save(gm, () => press(gm));
  expect(await other.close()).toEqual([]);
  return file;
}

test.describe(() => {
  test.use({ world: ({ generation }, use) => use(ownWorld(generation)) });

  test("a mission made on a GM's own scene is the same in another world @both", async ({ table, tabs, generation }) => {
    const gm = await table.join("gm", { noCanvas: true });
    await (await openTab(gm, "combat")).getByRole("button", { name: "Skirmish", exact: true }).click();
    const setup = gm.locator("#dominoes-skirmish-setup");
    const enter = async (label: string, value: string) => {
      await gm.getByLabel(label).fill(value);
      await gm.getByLabel(label).blur();
    };
    await setup.getByRole("button", { name: /^Tank/ }).click();
    await enter("Value", "4");
    await enter("Arrives on turn", "5");
    await expect(setup).toContainText("4 points · turn 5");
    await gm.getByRole("button", { name: "Done" }).click();
    await setup.getByRole("button", { name: "Mission" }).click();
    await enter("Turn limit", "4");
    await expect(setup).toContainText("before these reserves arrive: Tank");
    await expect(setup.getByRole("button", { name: "Start the skirmish" })).toBeDisabled();
    await enter("Turn limit", "6");
    await enter("A side breaks", "50");
    await enter("Briefing for Red", "Take the <b>hill</b>.");
    await setup.getByLabel("Or use a Region").selectOption({ label: "Hill" });
    await enter("Points", "3");
    await setup.getByLabel("Scores").selectOption("end");
    await setup.getByRole("checkbox", { name: "Red" }).check();
    await expect(setup).toContainText("Red · 3 points at the end");

    const saved = await save(gm, () => setup.getByRole("button", { name: "Save as scenario" }).click(), "The hill");
    expect(saved.said).toContain("Drawings: 1");
    expect(saved.text).not.toMatch(new RegExp(`${USERS.player1}|${idOf("a", "Red")}`));
    expect(saved.file).toMatchObject({
      name: "The hill",
      map: {
        picture: PICTURE,
        walls: [
          {
            points: [
              [500, 100],
              [500, 200],
            ],
            door: "locked",
            secret: true,
          },
          { kind: "window", threshold: 2 },
          { stopsFrom: "left", passable: true },
        ],
        areas: [{ id: "hold-1", name: "Hill", sides: ["red"], shapes: [{ x: 700, y: 400 }] }],
      },
      options: { turnLimit: 6, breakAt: 0.5, objectives: [{ id: "hold-1", points: 3, when: "end", sides: ["red"] }] },
      sides: [{ briefing: "Take the <b>hill</b>." }, { name: "Blue" }],
      figures: [
        { name: "Scout", x: 150, y: 150, move: 6 },
        { x: 300, y: 650, size: [2, 3], rotation: 90, hidden: true, defense: 3, value: 4, arrives: 5 },
        { side: "blue" },
      ],
    });

    const again = await throughAnotherWorld(new Table(tabs, { generation }), saved.text, async (page) => {
      await expect(headline(page)).toBeVisible();
      await useTool(page, "Save as scenario");
    });
    expect(again).toEqual(saved.file);
  });
});

test("a battle is the same in another world, with the orders that it began with", async ({ table, tabs }) => {
  const gm = await table.join("gm", { noCanvas: true });
  await orders.loadExample(gm);
  await orders.pick(gm, "Legion");
  await orders.write(gm, "Break them", ["Move", "Charge"]);
  await orders.form(gm).locator("[data-field=target]").first().selectOption({ label: "Warband" });
  await orders.give(gm);
  await orders.skipToNextBound(gm);
  await orders.play(gm, "order", "Cavalry", { text: "Too late", actions: ["halt"] });
  await orders.changeTokens(gm, "Cavalry", { hidden: true });

  const press = (page: Page) => orders.umpire(page, "Save as scenario");
  const saved = await save(gm, () => press(gm), "The ford");
  const written = saved.file.figures.flatMap((figure) => figure.orders ?? []);
  expect(written).toEqual([{ text: "Break them", actions: ["move", "charge"], target: "Warband" }]);
  expect(saved.text).not.toContain('"hidden"');
  expect(await throughAnotherWorld(new Table(tabs), saved.text, press)).toEqual(saved.file);
});
