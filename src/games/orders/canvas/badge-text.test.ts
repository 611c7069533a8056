import { ann, engagedBattle, gm } from "../../../../tests/orders/screens.ts";
import { expect, it } from "vitest";
import { badgeText } from "./badge-text.ts";

/** The badge of one of Red's units. `shift` moves its bases on the screen alone, and `unseen` is out of sight. */
function textOf(battle, id, { shift = 0, unseen, selected = false, dragged = false, areas = [] } = {}) {
  const { view } = battle.screenOf(ann);
  const units = view.units.map((unit) => {
    const bases = unit.id === unseen ? [] : unit.bases.map((base) => battle.world.bases.get(base));
    return { unit, bases: bases.map((base) => (unit.id === id ? { ...base, y: base.y + shift } : base)) };
  });
  const own = units.find(({ unit }) => unit.id === id);
  return badgeText({ view, units, pixels: 1, areas }, own, { selected, dragged });
}

const badgeOf = (...given) => textOf(...given).lines.join(", ");

it("signs a unit's mark with how it stands in its bound, and with an alarm once it has gone too far", () => {
  const battle = engagedBattle();
  battle.send(ann, { do: "act", unit: "guard", action: "move" });
  battle.send(ann, { do: "act", unit: "legion", action: "wheel" }, 99);
  const signs = ["battery", "guard", "legion", "horse"].map((id) => textOf(battle, id).sign);
  expect(signs).toEqual(["waiting", "acted", "failed", undefined]);
  expect(textOf(battle, "guard", { shift: 30 }).sign).toBe("alarm");
});

it("names the enemy that engages a unit only while it is in sight", () => {
  const battle = engagedBattle();
  const { by } = battle.unit("legion").grounds;
  expect(badgeOf(battle, "legion")).toBe(`Legion, Engaged, by ${by}`);
  expect(badgeOf(battle, "legion", { unseen: by })).toBe("Legion, Engaged, by Unseen enemy");
});

it("tells a dragged unit what it would be where it is held", () => {
  const battle = engagedBattle();
  expect(badgeOf(battle, "guard", { shift: -17 })).toBe("guard, Free");
  expect(badgeOf(battle, "guard", { shift: -17, dragged: true })).toMatch(/^guard, Engaged, by /);
});

it("gives the distance moved for the selected unit, and for any that has gone too far", () => {
  const battle = engagedBattle();
  const allowed = battle.unit("guard").move;
  battle.send(ann, { do: "act", unit: "guard", action: "move" });
  expect(badgeOf(battle, "guard", { shift: 1.5 })).toBe("✓ guard, Free");
  expect(badgeOf(battle, "guard", { shift: 1.5, selected: true })).toBe(`✓ guard, Free, 1.5″ of ${allowed}″`);
  expect(badgeOf(battle, "guard", { shift: 30 })).toBe(`✓ guard, Free, Too far: 30″ of ${allowed}″`);
});

it("gives the GM's marks on that unit alone", () => {
  const battle = engagedBattle();
  for (const ruling of ["shelled", "cover"]) battle.send(gm, { do: "rule", unit: "battery", ruling });
  expect(badgeOf(battle, "battery")).toBe("battery, Free, in cover");
  battle.send(gm, { do: "rule", unit: "legion", ruling: "free" });
  expect(badgeOf(battle, "legion")).toBe("Legion, Free, GM's ruling");
  expect(badgeOf(battle, "guard")).toBe("guard, Engaged, friend shelled");
});

const everywhere = (kind) => [
  { id: kind, kind, shapes: [{ type: "ellipse", x: 0, y: 0, radiusX: 999, radiusY: 999 }] },
];

it("counts a march through rough ground double", () => {
  const battle = engagedBattle();
  battle.send(ann, { do: "act", unit: "guard", action: "move" });
  expect(badgeOf(battle, "guard", { shift: 1.5, selected: true, areas: everywhere("rough") })).toContain(", 3″ of");
});

it("frees a shelled unit while it stands in a cover area, or is held over one", () => {
  const battle = engagedBattle();
  battle.send(gm, { do: "rule", unit: "battery", ruling: "shelled" });
  expect(badgeOf(battle, "battery")).toBe("battery, Engaged, by artillery");
  expect(badgeOf(battle, "battery", { dragged: true, areas: everywhere("cover") })).toBe("battery, Free, in cover");
  battle.world.isInCover = () => true;
  battle.survey();
  expect(badgeOf(battle, "battery")).toBe("battery, Free, in cover");
  expect(badgeOf(battle, "legion")).toMatch(/^Legion, Engaged, by .*, in cover$/);
  battle.world.isInCover = () => false;
  battle.survey();
  expect(badgeOf(battle, "battery")).toBe("battery, Engaged, by artillery");
});
