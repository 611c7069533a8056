import { ann, bob, engagedBattle, gm, shownBattle, words } from "../../../../../tests/orders/screens.ts";
import { describe, expect, it } from "vitest";
import { renderTemplate } from "../../../../foundry/text.ts";
import { ORDER } from "../../../../../tests/rules/orders.ts";
import { isDue } from "../../go.ts";
import { armiesContext } from "../armies-context.ts";
import { nextUnit } from "../unit-actions.ts";

/** The opening tag of the first button that has these attributes. */
function buttonIn(html, attributes) {
  return html.match(/<button[^>]*>/g).find((tag) => tag.includes(attributes));
}

/** The heading under which the bar lists an action, and whether its button can be pressed. */
async function offer(battle, viewer, unit, action) {
  const html = await battle.barHtml(viewer, unit);
  const group = html.split('<div class="dominoes-terms"').findLast((part) => part.includes(`data-id="${action}"`));
  const enabled = !buttonIn(group, `data-id="${action}"`).includes("disabled");
  return { terms: words(group.match(/<p[^]*?<\/p>/)[0]), enabled };
}

/** Blue's bound, with the irregular warband engaged and under orders to halt. */
function warbandEngaged() {
  const battle = shownBattle();
  battle.send(bob, { do: "order", unit: "warband", order: { text: "Wait for the horn", actions: ["halt"] } });
  battle.place("legion", { y: 3 });
  battle.send(gm, { do: "bound", side: "blue" }, 100);
  return battle;
}

describe("the bar", () => {
  it("asks for orders in the deployment only while a unit lacks them", async () => {
    const battle = shownBattle();
    expect(await battle.bar(ann)).toContain("Write each unit's orders");
    for (const { id } of battle.state.units.filter(({ side }) => side === "red")) {
      battle.send(ann, { do: "order", unit: id, order: ORDER });
    }
    expect(await battle.bar(ann)).toContain("Your units have their orders");
  });

  it("gives each action's cost, chance and reason, and tells only its general whose bound it is", async () => {
    const battle = warbandEngaged();
    expect(await offer(battle, bob, "warband", "wheel")).toEqual({
      terms: "1 pip, 35% Irregulars attempting a Regular maneuver (engaged)",
      enabled: true,
    });
    expect(await battle.bar(bob, "warband")).toMatch(/Blue: your bound.*Engaged Inside the Combat Radius of Legion\./);
    expect(await battle.bar(ann)).toMatch(/^Round 1 Bound of Blue Next: Red Main body 6 pips/);
  });

  it("keeps the old order free after a paid change has failed, and offers nothing paid", async () => {
    const battle = warbandEngaged();
    battle.send(bob, { do: "order", unit: "warband", order: { text: "Go round", actions: ["wheel", "charge"] } }, 36);
    expect(await battle.bar(bob, "warband")).toMatch(/Wait for the horn.*Failure New orders 1 pip, 35%/);
    expect(await offer(battle, bob, "warband", "charge")).toMatchObject({ enabled: false });
    battle.send(bob, { do: "act", unit: "warband", action: "halt" });
    expect(await battle.bar(bob, "warband")).toMatch(/Success Halt · no move free, 100% \(as ordered\)$/);
  });

  it("offers the new order free after a paid change has succeeded, and shows the enemy the pip spent", async () => {
    const battle = warbandEngaged();
    battle.send(bob, { do: "order", unit: "warband", order: { text: "Pelt them", actions: ["shoot"] } }, 70);
    expect((await offer(battle, bob, "warband", "shoot")).terms).toMatch(/^free, 100%.*as ordered/);
    expect(await battle.bar(ann, "warband")).toContain("Main body 5 pips");
    expect(await battle.barHtml(ann, "warband")).not.toMatch(/Pelt them|the horn/);
  });

  it("offers an engaged superior unit a second action, and no third", async () => {
    const battle = engagedBattle();
    battle.send(gm, { do: "rule", unit: "guard", ruling: "engaged" });
    battle.send(ann, { do: "act", unit: "guard", action: "charge" });
    expect(await offer(battle, ann, "guard", "wheel")).toMatchObject({ enabled: true });
    battle.send(ann, { do: "act", unit: "guard", action: "wheel" }, 12);
    expect(await offer(battle, ann, "guard", "move")).toMatchObject({ enabled: false });
  });

  it("puts a claim to the GM alone, and then offers the follow-up's national tactic", async () => {
    const battle = shownBattle();
    const followUp = { condition: "they stand firm", text: "Lock shields", actions: ["testudo"] };
    battle.send(ann, { do: "order", unit: "legion", order: { ...ORDER, followUp } });
    battle.place("legion", { y: 5 });
    battle.send(gm, { do: "bound" });
    battle.send(ann, { do: "claim", unit: "legion" });
    expect(await battle.bar(gm)).toContain("Legion: is the condition met? “they stand firm”");
    expect(await battle.bar(ann, "legion")).toContain("Waiting for the GM to confirm.");
    expect(await battle.bar(ann, "legion")).not.toContain("is the condition met?");
    expect(await battle.barHtml(bob, "legion")).not.toMatch(/ford|stand firm|Lock shields|condition/);
    battle.send(gm, { do: "condition", unit: "legion", met: true });
    const { terms } = await offer(battle, ann, "legion", "testudo");
    expect(terms).toBe("free, 70% Regulars attempting a national tactic (as ordered)");
  });

  it("shows a unit engaged by artillery, unless it is in cover, until the end of its bound", async () => {
    const battle = shownBattle();
    const engagedChips = async () => (await battle.barHtml(bob)).match(/aria-label="Engaged"/g)?.length ?? 0;
    const mark = async (label) => {
      const [, ruling] = (await battle.barHtml(gm, "horse", "umpire")).match(`data-ruling="(\\w+)"[^>]*>${label}<`);
      battle.send(gm, { do: "rule", unit: "horse", ruling });
    };
    battle.place("horse", { x: 40 });
    await mark("Artillery casualties");
    expect(await engagedChips()).toBe(1);
    await mark("In cover");
    expect(await battle.bar(bob, "horse")).toContain("Free In cover from the artillery.");
    await mark("In cover");
    battle.send(gm, { do: "bound", side: "blue" });
    expect(await engagedChips()).toBe(1);
    battle.send(bob, { do: "bound" });
    expect(await engagedChips()).toBe(0);
    await mark("Rule engaged");
    expect(await battle.bar(bob, "horse")).toContain("Engaged By the GM's ruling.");
  });

  it("offers an undo to its sender, and of a roll to the GM alone, after which the unit keeps that roll", async () => {
    const battle = engagedBattle();
    const mayUndo = async (viewer) => !buttonIn(await battle.barHtml(viewer), '"undo"').includes("disabled");
    battle.send(ann, { do: "act", unit: "battery", action: "move" });
    expect([await mayUndo(ann), await mayUndo(bob)]).toEqual([true, false]);
    battle.send(ann, { do: "act", unit: "battery", action: "wheel" }, 93);
    expect([await mayUndo(ann), await mayUndo(gm)]).toEqual([false, true]);
    battle.undo();
    expect(await battle.bar(ann, "battery")).toMatch(/Wing 5.*keeps the roll that was taken back: 93/);
    battle.send(ann, { do: "act", unit: "battery", action: "oblique" }, 1);
    expect(await battle.bar(ann, "battery")).toContain("rolled 93");
  });

  it("shows what an undo gave back: the bound and its pips, and a unit without orders", async () => {
    const battle = engagedBattle();
    battle.send(ann, { do: "bound" });
    battle.send(bob, { do: "order", unit: "horse", order: ORDER });
    battle.undo();
    expect(await battle.bar(bob, "horse")).toContain("No orders.");
    battle.undo();
    expect(await battle.bar(bob)).toMatch(/^Round 1 Bound of Red.*Main body 0/);
  });
});

describe("the bar with its drawers shut", () => {
  const shut = (battle, viewer, unit) => battle.bar(viewer, unit, null);

  it("gives the unit with its order, and leads with the action that the order makes free", async () => {
    const text = await shut(warbandEngaged(), bob, "warband");
    expect(text).toContain("warband, engaged: “Wait for the horn”");
    expect(text).toMatch(/Halt free, 100% Charge 1 pip, 70% Move 1 pip, 70% End bound/);
    expect(await warbandEngaged().barHtml(bob, "warband", null)).toContain('aria-label="Change orders"');
  });

  it("offers the next unit in place of actions that cannot be taken, and a reaction out of bound", async () => {
    const battle = warbandEngaged();
    battle.send(bob, { do: "act", unit: "warband", action: "halt" });
    expect(await shut(battle, bob, "warband")).toMatch(/6 pips Next unit Success Halt/);
    expect(await shut(battle, ann, "warband")).not.toMatch(/horn|no orders|End bound/);
    const after = engagedBattle();
    after.send(ann, { do: "bound" });
    expect(await shut(after, ann, "guard")).toContain("Reserve action 1 pip, 70% More");
  });

  it("asks one thing at a time, and lists the rest with the armies", async () => {
    const battle = shownBattle({ options: { pips: "typed" } });
    const followUp = { condition: "they waver", text: "", actions: ["charge"] };
    battle.send(ann, { do: "order", unit: "legion", order: { ...ORDER, followUp } });
    battle.send(gm, { do: "bound" });
    battle.send(ann, { do: "claim", unit: "legion" });
    expect(await shut(battle, gm)).toMatch(/^Pips of Center Pips of Wing 1 more under Armies/);
    expect(await battle.bar(gm)).toContain("Legion: is the condition met?");
    expect(await shut(battle, bob)).toMatch(/^Round 1/);
  });
});

it("the written orders are the general's own until the battle is over", async () => {
  const battle = warbandEngaged();
  expect(await battle.bar(bob, undefined, "orders")).toContain("warband Wait for the horn (Halt) Change orders");
  expect(await battle.bar(ann, undefined, "orders")).not.toMatch(/warband|horn/);
  battle.send(gm, { do: "end" });
  expect(await battle.bar(ann, undefined, "orders")).toContain("warband Wait for the horn (Halt)");
});

it("the battle waits on the general whose bound it is, and on the GM for a side with none", () => {
  const due = (battle) => [ann, bob, gm].map((viewer) => isDue(battle.screenOf(viewer)));
  const battle = engagedBattle({ blue: [] });
  expect(due(battle)).toEqual([true, false, false]);
  battle.send(ann, { do: "bound" });
  expect(due(battle)).toEqual([false, false, true]);
  battle.send(gm, { do: "end" });
  expect(due(battle)).toEqual([false, false, false]);
});

it("the tracker shows the bound, the pips, and on each of its bases that a unit has acted", async () => {
  const battle = engagedBattle();
  battle.send(ann, { do: "act", unit: "legion", action: "move" });
  const tracker = words(await renderTemplate("orders/tracker", armiesContext(battle.screenOf(bob))));
  expect(tracker).toMatch(/^Round 1: Red Pips, Center: 4 Pips, Wing: 5/);
  expect(tracker.match(/Has acted/g)).toHaveLength(2);
});

it("the next unit is the general's next that has yet to act", () => {
  const battle = engagedBattle();
  battle.send(ann, { do: "act", unit: "guard", action: "move" });
  const { view } = battle.screenOf(ann);
  const after = (id) =>
    nextUnit(
      view,
      view.units.find((unit) => unit.id === id),
    ).id;
  expect([after(undefined), after("legion"), after("battery")]).toEqual(["legion", "battery", "legion"]);
});
