import "../../../tests/lang/host.ts";
import { expect, test, vi } from "vitest";
import { t } from "../text.ts";
import { displace } from "./displace.ts";

const warn = vi.fn();
vi.stubGlobal("ui", { notifications: { warn } });

test("it writes once, and names the tokens that did not arrive, but not a hidden one", async () => {
  const scene = { tokens: new Map() };
  const tokens = ["Free", "Held", "Spy"].map((name) => {
    const token = { id: name, name, hidden: name === "Spy", parent: scene, _source: { x: 0, y: 0, rotation: 0 } };
    scene.tokens.set(name, token);
    return token;
  });
  scene.updateEmbeddedDocuments = vi.fn(async (_type, [first]) => Object.assign(tokens[0]._source, first));
  await displace(new Map(tokens.map((token) => [token, { x: 100.4, y: 0 }])));
  expect(scene.updateEmbeddedDocuments).toHaveBeenCalledOnce();
  const names = `Held and ${t("DOMINOES.unseen")}`;
  expect(warn.mock.calls.map(([text]) => text)).toEqual([expect.stringContaining(names)]);
});
