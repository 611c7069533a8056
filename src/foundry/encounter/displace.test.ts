import { expect, test, vi } from "vitest";
import { notify } from "../text.ts";
import { displace } from "./displace.ts";

vi.mock("../text.ts", () => ({ notify: vi.fn(), t: (key, data) => data?.names ?? key }));
vi.hoisted(() => vi.stubGlobal("Hooks", {}));
vi.stubGlobal("game", { i18n: { getListFormatter: () => new Intl.ListFormat("en") } });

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
  expect(notify).toHaveBeenCalledExactlyOnceWith("Held and DOMINOES.unseen", "warn");
});
