import { createHash } from "node:crypto";
import { expect, openTab, USERS } from "../table.ts";

export const SPACE = 100;

export const idOf = (kind, name) =>
  createHash("sha256")
    .update(kind + name)
    .digest("hex")
    .slice(0, 16);

export function tokenData(side, name, { at: [x, y], token = {}, ...profile }) {
  return {
    _id: idOf("t", name),
    name,
    x: x * SPACE,
    y: y * SPACE,
    actorId: idOf("a", side),
    displayName: 50,
    texture: { src: "modules/dominoes/assets/tokens/figure.svg" },
    flags: { dominoes: { profile } },
    ...token,
  };
}

/**
 * A world with one encounter, set up as a skirmish. Each side has one actor, which all its unlinked tokens share. A
 * figure is its place in grid spaces (`at`), its profile, and any `token` data.
 */
export function battlefield(sides, { options = {}, scene = {} } = {}) {
  const listed = Object.entries(sides).map(([name, { seat, figures, ...more }], index) => ({
    name,
    more,
    users: seat ? [seat].flat().map((each) => USERS[each]) : [],
    color: ["#e0662b", "#2f7fd1", "#12a383"][index],
    tokens: Object.entries(figures).map(([figure, data]) => tokenData(name, figure, data)),
  }));
  const sceneId = idOf("s", "field");
  const tokens = listed.flatMap((side) => side.tokens);
  const draft = {
    game: "skirmish",
    options,
    sides: listed.map(({ name, users, color, more, tokens }) => ({
      id: name.toLowerCase(),
      name,
      users,
      color,
      tokens: tokens.map(({ _id }) => `Scene.${sceneId}.Token.${_id}`),
      ...more,
    })),
  };
  return {
    Actor: listed.map(({ name, users }) => ({
      _id: idOf("a", name),
      name,
      type: "npc",
      ownership: Object.fromEntries(users.map((id) => [id, 3])),
    })),
    Scene: [
      {
        _id: sceneId,
        name: "Field",
        active: true,
        width: 16 * SPACE,
        height: 10 * SPACE,
        padding: 0,
        tokenVision: false,
        backgroundColor: "#55704a",
        grid: { type: 1, size: SPACE, distance: 1, units: "in" },
        tokens,
        ...scene,
      },
    ],
    Combat: [
      {
        scene: sceneId,
        active: true,
        flags: { dominoes: { draft: JSON.stringify(draft) } },
        combatants: tokens.map(({ _id, name, actorId, hidden = false }) => ({
          _id: idOf("c", name),
          tokenId: _id,
          sceneId,
          actorId,
          hidden,
        })),
      },
    ],
  };
}

/** Red (A, B) against Blue (X, Y), each with a player. `changes` adds to figures, by name. */
export function twoASide(changes = {}, setup = {}) {
  const figures = (places) =>
    Object.fromEntries(Object.entries(places).map(([name, at]) => [name, { at, ...changes[name] }]));
  return battlefield(
    {
      Red: { seat: "player1", figures: figures({ A: [7, 2], B: [7, 6] }) },
      Blue: { seat: "player2", figures: figures({ X: [13, 2], Y: [13, 6] }) },
    },
    setup,
  );
}

/** Nothing can hurt it. */
export const SAFE = { defense: 50 };
/** It kills whatever is not safe. */
export const DEADLY = { attack: 20 };

export const bar = (page) => page.locator("#dominoes-skirmish");
export const headline = (page) => bar(page).getByRole("heading", { level: 2 });
export const why = (page) => bar(page).locator(".dominoes-why");
export const button = (page, name) => bar(page).getByRole("button", { name, exact: true });
export const undo = (page) => button(page, /^Undo/);
export const notice = (page, text) => page.locator("#notifications .notification", { hasText: text }).first();
export const reveals = (page) => page.locator("#chat .dominoes-reveal");

const startingWith = (name) => new RegExp(`^\\s*${name.replace(/[^\w ]/g, "\\$&")}(\\s|$)`);
/** In the list of targets, which must be open. */
export const target = (page, name) =>
  bar(page).locator(".dominoes-targets [data-target]", { hasText: startingWith(name) });

/** What the newest reveal card says of a figure that was fired at. */
export const fate = (page, name) =>
  reveals(page)
    .last()
    .locator(".dominoes-reveal-row")
    .filter({ has: page.locator("p:first-child", { hasText: startingWith(name) }) });

export const row = (page, name) =>
  page.locator("#combat .combatant").filter({ has: page.locator(".name", { hasText: startingWith(name) }) });

/** The lowest tiles come out in order, which gives the first side the first move. */
export async function withFirstMove(gm, draw) {
  const fair = await gm.evaluateHandle(() => {
    const { randomUniform } = CONFIG.Dice;
    CONFIG.Dice.randomUniform = () => 0;
    return randomUniform;
  });
  await draw();
  await fair.evaluate((random) => {
    CONFIG.Dice.randomUniform = random;
  });
}

export async function begin(gm) {
  const tracker = await openTab(gm, "combat");
  await tracker.getByRole("button", { name: "Skirmish", exact: true }).click();
  await withFirstMove(gm, async () => {
    await gm.getByRole("button", { name: "Start the skirmish" }).click();
    const agree = gm.locator("dialog:has(.dominoes-questions) [data-action=agree]");
    await expect(headline(gm).or(agree)).toBeVisible();
    if (await agree.isVisible()) await agree.click();
    await expect(headline(gm)).toBeVisible();
  });
}

export async function nextTurn(gm, player) {
  await expect(button(gm, "Next turn")).toBeVisible();
  await withFirstMove(gm, async () => {
    await button(player, "Next turn").click();
    await expect(button(gm, "Next turn")).toHaveCount(0);
  });
}

/**
 * Seats the GM and these players, and starts the encounter. Only the seats in `maps` have a canvas. The GM acts for
 * whoever is not there.
 */
export async function sitDown(table, players = [], { maps = [] } = {}) {
  const pages = [];
  for (const seat of ["gm", ...players]) pages.push(await table.join(seat, { noCanvas: !maps.includes(seat) }));
  await begin(pages[0]);
  return pages;
}

/** Opens a drawer of the bar, and waits for something in it. A drawer shuts by itself as play moves on. */
export async function inDrawer(page, id, wanted = bar(page).locator(".dominoes-drawer")) {
  const handle = bar(page).locator(`.dominoes-bar-tools [data-drawer=${id}]`);
  const shown = async () => {
    if ((await handle.getAttribute("aria-expanded")) === "false") await handle.click();
    return (await handle.getAttribute("aria-expanded")) === "true" && wanted.first().isVisible();
  };
  await expect.poll(shown, { message: `the ${id} drawer shows ${wanted}`, intervals: [50, 100, 250] }).toBe(true);
  return wanted;
}

export const findTarget = (page, name) => inDrawer(page, "targets", target(page, name));
export const tally = (page) => inDrawer(page, "sides", bar(page).locator(".dominoes-tally"));
export const standings = (page) => bar(page).locator(".dominoes-standings li");
export const useTool = async (gm, name) => (await inDrawer(gm, "gm", button(gm, name))).click();

/** Ticks the GM's Override, and leaves the map clear and the keyboard free. */
export async function override(gm) {
  await (await inDrawer(gm, "gm")).getByLabel("Override").check();
  await gm.keyboard.press("Escape");
}

export async function choose(page, name) {
  const figure = bar(page).locator("[data-action=select]", { hasText: startingWith(name) });
  await (await inDrawer(page, "figures", figure)).click();
  await expect(figure).toBeHidden();
}

/** Aims from the list of targets. A forced figure need not be named. */
export async function aim(page, at, figure) {
  if (figure) await choose(page, figure);
  await (await findTarget(page, at)).click();
}

export async function hold(page, figure) {
  if (figure) await choose(page, figure);
  await button(page, "Hold fire").click();
}

/** The GM's bar offers every side's moves, so a GM who acts for one must first see that it is its go. */
export const underFire = (page, name) => expect(why(page)).toContainText(`${name} is under fire`);

export async function holdUnderFire(page, name) {
  await underFire(page, name);
  await hold(page);
}

export const umpire = (gm) => gm.locator("#dominoes-umpire");

/** Does `edit` in the GM's "Overrule and edit" window. */
export async function asUmpire(gm, edit) {
  await useTool(gm, "Overrule and edit");
  await edit(umpire(gm));
  await umpire(gm).getByLabel("Close").click();
  await expect(umpire(gm)).toHaveCount(0);
}

export const overrule = (gm, name, state) =>
  asUmpire(gm, (window) => window.getByRole("group", { name, exact: true }).getByLabel("State").selectOption(state));

export const remove = (gm, ...names) =>
  gm.evaluate(
    (ids) => game.scenes.active.deleteEmbeddedDocuments("Token", ids),
    names.map((name) => idOf("t", name)),
  );

export const tokenIn = (table, name) => table.world.Scene.at(-1).tokens.find((token) => token.name === name);

/** What the module shows on a page's map: tiles and aim lines, with where each lies in grid spaces. */
export function onMap(page) {
  return page.evaluate((space) => {
    const sprites = [];
    let sights = 0;
    const walk = (object) => {
      if (!object.visible) return;
      if (object.name === "legal") sights++;
      else if (object.isSprite) sprites.push(object);
      else object.children.forEach(walk);
    };
    walk(canvas.dominoes);
    const inSpaces = (length) => Math.round(length) / space;
    const shaped = (width, height) =>
      sprites
        .filter(({ texture }) => texture.width / texture.height === width / height)
        .map(({ position, parent, alpha, rotation, texture }) => ({
          x: inSpaces(position.x * parent.parent.scale.x),
          y: inSpaces(position.y * parent.parent.scale.y),
          alpha,
          rotation,
          face: texture.baseTexture.uid,
        }));
    return {
      tiles: shaped(1, 2),
      lines: shaped(1, 4),
      sights,
    };
  }, SPACE);
}

export const countOnMap = (page, kind) => expect.poll(async () => (await onMap(page))[kind].length);
