import { expect, openTab, test } from "../table.ts";
import { PROBE } from "./probe.ts";

test.use({ ...PROBE, plainHttp: true, prefix: "vtt" });

test("start-up, chat, windows and dice behave as Foundry's do @both", async ({ table, generation }) => {
  const v14 = generation === 14;
  const gm = await table.join("gm", { noCanvas: true });

  await test.step("a member that the table lacks throws", async () => {
    const reads = [
      "game.packs",
      "foundry.utils.benchmark",
      "CONFIG.Weather",
      "ui.hotbar",
      "canvas.lighting",
      "game.user.hotbars",
    ];
    for (const read of reads) {
      expect(await gm.evaluate(`refusal(() => ${read})`), read).toMatch(/^The practice table has no /);
    }
  });

  await test.step("users, translations and keybindings each have their time", async () => {
    const text = v14 ? "Hello, Ann" : "Hello, {name}";
    expect(await gm.evaluate(() => probe.start)).toEqual({
      init: { user: false, text: "greeting" },
      i18nInit: { user: false, text },
      setup: { user: true, text },
      controlsAreArray: false,
    });
    expect(await gm.evaluate(() => refusal(() => game.keybindings.register("probe", "late", {})))).toContain(
      "after the init",
    );
    expect(await gm.evaluate(() => refusal(() => game.settings.get("probe", "unknown")))).toContain("not a registered");
  });

  await test.step("what v14 added is missing on v13", async () => {
    const added = await gm.evaluate(() => [
      "_del" in globalThis,
      "_loc" in globalThis,
      "applyMode" in ChatMessage,
      game.settings.settings.has("core.messageMode"),
    ]);
    expect(added).toEqual(Array(4).fill(v14));
  });

  await test.step("plain HTTP has no crypto.subtle, and a leading slash misses the route prefix", async () => {
    expect(await gm.evaluate(() => [typeof crypto.subtle, typeof crypto.randomUUID])).toEqual([
      "undefined",
      "undefined",
    ]);
    table.expectProblem(/404.*test:\d+\/modules\/probe\/en.json/);
    const status = (path) => gm.evaluate(async (url) => (await fetch(url)).status, path);
    expect([await status("modules/probe/en.json"), await status("/modules/probe/en.json")]).toEqual([200, 404]);
  });

  await test.step("chat cards and dialogs lose SVG and handlers, and a dismissed dialog gives null", async () => {
    const content = '<p onclick="go()">Kept<svg><circle r="1"></circle></svg></p>';
    expect(await gm.evaluate(async (html) => (await ChatMessage.create({ content: html })).content, content)).toBe(
      "<p>Kept</p>",
    );
    const answer = gm.evaluate((html) => foundry.applications.api.DialogV2.confirm({ content: html }), content);
    expect(await gm.locator(".dialog-content").innerHTML()).toBe("<p>Kept</p>");
    await gm.getByLabel("Close Window").click();
    expect(await answer).toBeNull();
  });

  await test.step("a chat command arrives as HTML on v14", async () => {
    await gm.evaluate(() =>
      Hooks.once("chatMessage", (_log, text) => {
        probe.typed = text;
        return false;
      }),
    );
    await gm.getByRole("textbox", { name: "Chat" }).fill("/aim");
    await gm.keyboard.press("Enter");
    expect(await gm.evaluate(() => probe.typed)).toBe(v14 ? "<p>/aim</p>" : "/aim");
  });

  await test.step("a window needs force to open and one root in each part, and is known by its class name", async () => {
    const result = await gm.evaluate(async () => {
      const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
      class Sheet extends HandlebarsApplicationMixin(ApplicationV2) {
        static PARTS = { body: { template: "modules/probe/part.hbs" } };
        async _prepareContext() {
          return { roots: this.options.roots };
        }
      }
      let renders = 0;
      Hooks.on("renderSheet", () => renders++);
      const open = (roots, options) => refusal(async () => (await new Sheet({ roots }).render(options)).close());
      const force = { force: true };
      return {
        parts: [await open([1]), await open([], force), await open([1, 2], force), await open([1], force)],
        renders,
        parentIsFree: Reflect.set(new Sheet(), "parent", 1),
      };
    });
    const single = expect.stringContaining("must render a single HTML element");
    expect(result).toEqual({ parts: ["allowed", single, single, "allowed"], renders: 1, parentIsFree: !v14 });
  });

  await test.step("two open windows may not share an id", async () => {
    table.expectProblem(/Two open windows/);
    await gm.evaluate(async () => {
      const open = () =>
        new foundry.applications.api.DialogV2({ id: "twin", buttons: [{ action: "ok", label: "OK" }] }).render({
          force: true,
        });
      for (const window of [await open(), await open()]) await window.close();
    });
    await expect.poll(() => table.problems.join()).toContain('Two open windows have the id "twin"');
  });

  await test.step("a die is revived by its class name", async () => {
    const revived = await gm.evaluate(async () => {
      CONFIG.Dice.terms.q = class Quirky extends foundry.dice.terms.Die {
        static DENOMINATION = "q";
        constructor(data) {
          super({ ...data, faces: 6 });
        }
      };
      const saved = JSON.stringify(await new Roll("1dq").evaluate());
      return [saved, saved.replace("Quirky", "a")].map(
        (json) => Roll.fromData(JSON.parse(json)).terms[0].constructor.name,
      );
    });
    expect(revived).toEqual(["Quirky", "Die"]);
  });

  await test.step("the tracker has one menu hook, whose keys v14 renamed, and can be open twice", async () => {
    await gm.evaluate(() => void Combat.create({ active: true, combatants: [{ name: "A" }] }));
    const tracker = await openTab(gm, "combat");
    await tracker.locator(".combatant").click({ button: "right" });
    await expect(gm.locator("#context-menu")).toContainText("Old keys");
    await expect(gm.locator("#context-menu")).not.toContainText("Wrong hook");
    table.expectProblem(/Deprecated: a context menu/);
    await expect.poll(() => table.problems.join().includes("Deprecated")).toBe(v14);
    await gm.locator('#sidebar-tabs [data-tab="combat"]').click({ button: "right" });
    await expect(gm.locator(".combatant")).toHaveCount(2);
  });
});
