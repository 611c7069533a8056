import { language, stringsOf } from "../../scripts/language.ts";
import { expect, test } from "../table.ts";

const [DE, JA] = ["de", "ja"].map((code) => {
  const strings = new Map(stringsOf(language(code)));
  return (key: string) => strings.get(`DOMINOES.${key}`);
});

test("a GM chooses German, and a Japanese player reads the book's briefing in Japanese", async ({ table }) => {
  const [gm, player] = await Promise.all([
    table.join("gm", { noCanvas: true }),
    table.join("player1", { noCanvas: true, language: "ja" }),
  ]);
  await gm.locator("#sidebar-tabs [data-tab=settings]").click();
  await gm.getByRole("button", { name: "Configure Settings" }).click();
  await gm.getByLabel("Language Preference").selectOption("de");
  await gm.getByRole("button", { name: "Save Changes" }).click();
  await gm.locator("html[lang=de] body[data-ready]").waitFor();

  await gm.getByLabel("Show the scenarios").click();
  await gm.getByLabel(DE("scenario.gallery.othersOf").replace("{name}", DE("book.lesson.name"))).click();
  await gm.getByRole("button", { name: DE("scenario.seating.start") }).click();

  await expect(player.locator("#dominoes-skirmish")).toHaveAttribute("lang", "ja");
  await expect(player.locator(".dominoes-briefing")).toContainText(JA("book.lesson.briefing.watch"));
  expect(table.world.Scene[0].tokens.map(({ name }) => name)).toContain(DE("book.lesson.names.sergeant"));
});
