import { readFileSync } from "node:fs";
import { expect, test } from "../table.ts";

/** The cells of the manual's table whose header starts so. */
function rowsUnder(header: string) {
  const tables = readFileSync("docs/settings.md", "utf8").match(/(^\|.*\n)+/gm);
  const cells = (line: string) =>
    line
      .split("|")
      .slice(1, -1)
      .map((cell) => cell.trim().replaceAll("`", ""));
  const rows = tables.map((lines) => lines.trim().split("\n").map(cells));
  return rows.find(([[first]]) => first === header).slice(2);
}

test("the manual lists every setting, menu and key as the module registers it", async ({ table }) => {
  const gm = await table.join("gm", { noCanvas: true });
  const { settings, menus, keys } = await gm.evaluate(() => {
    const ours = (registered) =>
      [...registered]
        .filter(([id]) => id.startsWith("dominoes."))
        .map(([id, { type: _type, onChange: _onChange, onDown: _onDown, ...config }]) => ({
          ...config,
          id: id.replace("dominoes.", ""),
          name: config.name && game.i18n.localize(config.name),
        }));
    return {
      settings: ours(game.settings.settings),
      menus: ours(game.settings.menus),
      keys: ours(game.keybindings.actions),
    };
  });
  const expectListed = (header: string, rows: string[][]) =>
    expect(
      rowsUnder(header)
        .map((row) => row.slice(0, rows[0].length))
        .sort(),
    ).toEqual(rows.sort());

  const shown = settings.filter(({ config }) => config);
  expectListed(
    "Setting",
    shown.map((each) => [each.name, each.id, each.scope, String(each.default)]),
  );
  for (const { id, choices = {} } of shown) {
    for (const choice of Object.keys(choices)) {
      expect(rowsUnder("Setting").find((row) => row[1] === id)[4]).toContain(choice);
    }
  }
  expectListed(
    "Id",
    settings.filter(({ config }) => !config).map(({ id, scope }) => [id, scope]),
  );
  expectListed(
    "Button",
    menus.map(({ name, id, restricted }) => [name, id, restricted ? "GM" : "everyone"]),
  );

  const chord = ({ key, modifiers }) => [...modifiers, key.replace("Key", "")].join("+").replace("SHIFT", "Shift");
  const rows = keys.map(({ name, id, editable }) => [name, id, editable.map(chord).join(", ")]);
  expectListed("Action", rows);
  expect(new Set(rows.map((row) => row[2])).size, "no two actions share a key").toBe(rows.length);
});
