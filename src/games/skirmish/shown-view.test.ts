import { DEADLY, play, SAFE, twoASide } from "../../../tests/skirmish/headless.ts";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { afterShow, currentShow } from "../../ui/fight/reveal/show.ts";
import { scriptOf } from "./canvas/reveal-script.ts";
import { showReveals } from "./canvas/reveals.ts";
import { isShowing, shownView } from "./shown-view.ts";

vi.mock("../../ui/fight/reveal/play.ts", () => ({ prepare: async () => () => {} }));

let reducedMotion = false;
beforeEach(() => {
  reducedMotion = false;
  vi.stubGlobal("canvas", { ready: true });
  vi.stubGlobal("document", { hidden: false });
  vi.stubGlobal("matchMedia", () => ({ matches: reducedMotion }));
});
afterEach(async () => {
  currentShow()?.end();
  await vi.dynamicImportSettled();
});

/** A kills X, and B kills Y unless `changes` say otherwise. Each tab sees the tokens that are not hidden. */
function aimed(changes = {}) {
  const table = play(twoASide({ A: DEADLY, B: DEADLY, ...changes }));
  for (const { token } of table.combat.combatants) token.object = { isVisible: !token.hidden, document: token };
  return table.aim("a", "x").hold("x").aim("b", "y").hold("y");
}

function hear(table, user = "red") {
  const running = table.as(user);
  showReveals(running, table.entries.slice(-1));
  return running;
}

const figure = (view, id: string) => view.figures.find((each) => each.id === id);

describe("the view of a screen that shows a reveal", () => {
  test.each([
    ["ends the game", {}],
    ["wounds", { X: { wounds: 2 }, Y: SAFE }],
  ])("begins as the view before one that %s", (_, changes) => {
    const table = aimed(changes);
    const before = table.as("red").view;
    const running = hear(table.reveal());
    expect(running.view.revealed).toBe(true);
    const settled = (view) => ({ ...view, next: null, figures: view.figures.map((f) => ({ ...f, underFire: null })) });
    expect(settled(shownView(running))).toEqual(settled(before));
  });

  test("gains tiles, then results, and the ending last of all", () => {
    const running = hear(aimed().reveal());
    const told = vi.fn();
    afterShow(running, told);
    currentShow().turn(["a", "x"]);
    expect(figure(shownView(running), "a").aims).toEqual(figure(running.view, "a").aims);
    expect(figure(shownView(running), "b").aims).toMatchObject([{ tile: null }]);
    expect(figure(shownView(running), "x")).toMatchObject({ result: null, living: true });
    currentShow().land(["x"]);
    expect(figure(shownView(running), "x")).toMatchObject({ result: "killed", living: false });
    expect(shownView(running)).toMatchObject({ ending: null, sides: [{ living: 2 }, { living: 1 }] });
    expect(told).not.toHaveBeenCalled();
    currentShow().end();
    expect(shownView(running).ending).toMatchObject({ winners: ["red"] });
    expect(told).toHaveBeenCalledOnce();
  });

  test("keeps a mission's score, its exits and a side's flight until the end", () => {
    const options = { breakAt: 0.5, objectives: [{ id: "area0", kind: "exit", points: 3 }] };
    const table = play(twoASide({ A: DEADLY, X: { value: 2 } }), { options, areas: [["exit", 7, 6, 1, 1]] });
    for (const { token } of table.combat.combatants) {
      token.object = { isVisible: true, document: token };
    }
    const before = shownView(table.aim("a", "x").hold("x", "b", "y").as("red"));
    const running = hear(table.reveal());
    const statuses = () => shownView(running).figures.map(({ status }) => status);
    currentShow().turn(["a", "x"]);
    currentShow().land(["x"]);
    expect(shownView(running).mission).toEqual(before.mission);
    expect(statuses()).toEqual(["standing", "standing", "killed", "standing"]);
    currentShow().end();
    expect(shownView(running).mission).toMatchObject({ scores: { red: 5, blue: 0 }, broken: ["blue"] });
    expect(statuses()).toEqual(["standing", "exited", "killed", "fled"]);
  });

  test("is the game's own with reduced motion, no canvas, a hidden tab or the show turned off", () => {
    const table = aimed().reveal();
    const showsWith = (target, change) => {
      const before = { ...target };
      Object.assign(target, change);
      const showing = isShowing(hear(table));
      Object.assign(target, before);
      return showing;
    };
    expect([showsWith(canvas, { ready: false }), showsWith(document, { hidden: true })]).toEqual([false, false]);
    table.settings.reveal = "sound";
    expect(showsWith(table.settings, { reveal: "instant" })).toBe(false);
    reducedMotion = true;
    expect(isShowing(hear(table))).toBe(false);
    reducedMotion = false;
    expect(isShowing(hear(table))).toBe(true);
  });
});

describe("a show", () => {
  const showsAfter = (act) => {
    const table = aimed({ Y: SAFE }).reveal();
    hear(table);
    act(table);
    return isShowing(hear(table));
  };

  test("goes on while someone else starts the next turn", () => {
    expect(showsAfter((table) => table.send({ do: "initiative" }, "blue"))).toBe(true);
  });

  test.each([
    ["its user's command", (table) => table.send({ do: "initiative" }, "red")],
    ["an undo", (table) => table.undo()],
    ["a ruling", (table) => table.send({ do: "overrule", figure: "x", status: "standing" })],
  ])("ends with %s", (_, act) => expect(showsAfter(act)).toBe(false));
});

describe("the script", () => {
  const scriptFor = (table, user: string) => scriptOf(table.as(user), table.entries.at(-1).events[0]);

  test("has the deciding attack and its arithmetic", () => {
    const [[duel]] = scriptFor(aimed().reveal(), "red").fights;
    const pips = Number(duel.attack.tile.split("-")[1]);
    expect(duel).toMatchObject({
      attack: { name: "A", working: `${pips} +20 =`, total: `${pips + 20}` },
      defense: { name: "X", working: "" },
      sign: ">",
      result: "Killed",
    });
  });

  test("neither names nor places a figure that is hidden or out of sight", () => {
    const table = aimed({ A: { hidden: true } }).reveal();
    table.combat.combatants.get("b").token.object.isVisible = false;
    const { fights, locate } = scriptFor(table, "blue");
    const unseen = { name: "Unseen enemy", color: null };
    expect(fights.flat()).toMatchObject([{ attack: unseen }, { attack: unseen }]);
    expect(["a", "b", "x"].filter(locate)).toEqual(["x"]);
  });
});
