import { randomBytes } from "node:crypto";
import { describe, expect, test } from "vitest";
import { ordersSetup, ordersWorld } from "../../../tests/soak/orders-moves.ts";
import { orders } from "../../rules/orders/game.ts";
import { seeded } from "../../rules/random.ts";
import { begin, decideRequest } from "../decide-request.ts";
import { Reader } from "../reader.ts";
import { Access } from "./access.ts";
import { cipherWith } from "./cipher.ts";
import { Lockbox } from "./lockbox.ts";
import { sealEntry, sealNewGame } from "./seal-entry.ts";
import { SealedRequests } from "./sealed-requests.ts";

const cipher = cipherWith((count) => randomBytes(count));
const person = (id) => ({ id, gm: id === "gm" });

function tabWith(held = []) {
  const ring = new Map(held.map((key) => [key.id, key]));
  const keys = { get: (id) => ring.get(id), put: (key) => ring.set(key.id, key), all: () => [...ring.values()] };
  return { keys, person, gms: () => ["gm"] };
}

/** A battle in a referee's tab. Ann and Amy play Red, and Bob plays Blue. */
function battle() {
  const tab = tabWith();
  const context = (user) => ({ by: person(user), random: seeded(1), noise: seeded(2), world: ordersWorld() });
  const stored = sealNewGame(orders, begin(orders, ordersSetup(["ann", "amy"]), context("gm")), tab, cipher);
  const boxOf = (own) => new Lockbox(stored.id, own, cipher, () => ({}));
  const read = (own = tab) => new Reader(orders, (...slip) => boxOf(own).openSlip(...slip)).read(stored);
  const send = (user, command, own = tab) => {
    const reading = read(own);
    const { entry, state, bookmark } = decideRequest(
      orders,
      reading,
      { id: "r", command },
      context(user),
      stored.claim,
    );
    const sealed = sealEntry(orders, boxOf(own), { entry, state, command, before: reading.parted });
    stored.log[entry.key] = JSON.stringify(sealed);
    stored.books[stored.claim].head = JSON.stringify(bookmark);
    return sealed;
  };
  const unitOf = (side, own) =>
    orders.view(read(own).head.state, person("gm")).units.find((unit) => unit.side === side);
  const order = (text, own) => {
    const { id: unit, serial } = unitOf("red", own);
    return { do: "order", unit, serial, cost: 1, order: { text, actions: ["move"] } };
  };
  const holderOf = (part) => tabWith(tab.keys.all().filter((key) => key.part === part));
  return { stored, tab, boxOf, read, send, order, unitOf, holderOf };
}

test("an order is read by its side alone, and takes the same room however long it is", () => {
  const lengths = ["Hold the ford", randomBytes(1500).toString("base64")].map((text) => {
    const { stored, send, order, unitOf, holderOf } = battle();
    send("ann", order(text));
    expect(JSON.stringify(stored)).not.toContain(text);
    expect(unitOf("red", holderOf("red")).order.text).toBe(text);
    expect(unitOf("red", holderOf("blue")).order).toBeUndefined();
    return JSON.stringify(stored).length;
  });
  expect(lengths[0]).toBe(lengths[1]);
});

test("a player who leaves a side reads nothing that is written afterwards", () => {
  const { send, order, unitOf, holderOf, read, tab } = battle();
  send("ann", order("Hold the ford"));
  const amy = holderOf("red");
  send("gm", { do: "muster", setup: ordersSetup(["ann"]) });
  const newest = tabWith([tab.keys.get(read().parted.locks.red.key)]);
  expect(unitOf("red", newest).order.text).toBe("Hold the ford");
  send("ann", order("Cross at dawn"));
  expect(JSON.stringify([...read(amy).parteds.values(), read(amy).entries])).not.toContain("Cross at dawn");
  expect(unitOf("red", newest).order.text).toBe("Cross at dawn");
});

describe.each([
  ["changed", ({ red }) => ({ ...red, box: red.box.replace(/(?<=^.{50})./, (sign) => (sign === "A" ? "B" : "A")) })],
  ["taken from the other side", ({ blue }) => blue],
  ["taken from an earlier entry", (_, earlier) => earlier.red],
])("a box that was %s", (_, forge) => {
  test("is refused with a message", () => {
    const { stored, send, order, read } = battle();
    const earlier = send("ann", order("Hold the ford"));
    const entry = send("ann", order("Cross at dawn"));
    const parts = { ...entry.parts, red: forge(entry.parts, earlier.parts) };
    stored.log[entry.key] = JSON.stringify({ ...entry, parts });
    const obstacle = new Access({ game: orders }, undefined).obstacle(read());
    expect(obstacle).toEqual({ refused: "DOMINOES.referee.sealBroken", data: { name: "Red" } });
  });
});

test("a side whose key is lost starts afresh, and what was sealed stays as it is", () => {
  const { stored, send, order, unitOf, holderOf, read } = battle();
  send("ann", order("Hold the ford"));
  const before = { ...stored.log };
  const gm = holderOf("blue");
  expect(read(gm).parted.shut).toEqual({ red: "locked" });
  expect(send("gm", { do: "afresh", side: "red" }, gm).undo).toBe("never");
  expect(read(gm).parted.shut).toEqual({});
  send("ann", order("Cross at dawn", gm), gm);
  expect(unitOf("red", gm).order.text).toBe("Cross at dawn");
  expect(stored.log).toMatchObject(before);
});

test("a sealed command opens only for the sender and the request that it was sealed for", () => {
  const { boxOf, tab, read, order, holderOf } = battle();
  const request = { id: "one", command: order("Hold the ford") };
  const sealed = new SealedRequests(orders, boxOf(holderOf("red"))).seal(read(), request, { part: "red" }, "ann");
  const referee = new SealedRequests(orders, boxOf(tab));
  expect(JSON.stringify(sealed)).not.toContain("ford");
  expect(referee.open(sealed, "ann")).toEqual(request);
  const tampered = { refused: "DOMINOES.referee.tampered" };
  expect([referee.open(sealed, "amy"), referee.open({ ...sealed, id: "two" }, "ann")]).toEqual([tampered, tampered]);
});
