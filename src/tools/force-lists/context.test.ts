import { speak } from "../../../tests/lang/host.ts";
import { expect, onTestFinished, test } from "vitest";
import { language } from "../../../scripts/language.ts";
import { sheetOfText } from "../../rules/forces/sheet.ts";
import { ORDERS_LIST } from "../../rules/orders/force-list.ts";
import { SKIRMISH_LIST } from "../../rules/skirmish/force-list.ts";
import { forcesContext } from "./context.ts";

const source = (text, choices = {}, name = "") => ({ name, sheet: sheetOfText(text), choices });
const contextOf = (...sources) => forcesContext(sources, new Set(), SKIRMISH_LIST);
const labels = ({ problems }) => problems.flatMap(({ answers }) => answers.map(({ label }) => label));

test("the preview has the columns that are used, and a total for each side", () => {
  const context = contextOf(source("name,side,count,attack,armor\nRifleman,Red,6,1,\nScout,Blue,2,,\nSniper,Red,,2,"));
  expect(context).toMatchObject({
    headings: ["Name", "Side", "Count", "Attack"],
    totals: ["Red: 7", "Blue: 2"],
    count: 9,
    problems: [],
  });
});

test("a bad cell offers to leave out its row or its column, and nothing can be placed meanwhile", () => {
  const good = source("name,side\nScout,Blue", {}, "blue.csv");
  const context = contextOf(good, source("name,side,attack\nRifleman,Red,lots", {}, "red.csv"));
  expect(context.problems).toMatchObject([
    { list: 1, text: "red.csv: Row 2, column “attack”: “lots” is not a number." },
  ]);
  expect(labels(context)).toEqual(["Leave row 2 out", "Leave “attack” out"]);
  expect(context.count).toBe(0);
});

test("a number that can be read in two ways asks which", () => {
  const context = contextOf(source("name,side,range\nGun,Red,1.200"));
  expect(labels(context)).toEqual(["They are thousands", "They are decimals"]);
});

test("what was left out is named", () => {
  const list = source("name,side,notes,cost\nA,Red,x,1\nB,Red,y,2\nC,Red,z,3", { skipped: [3, 4] });
  expect(contextOf(list).notices).toEqual([
    "These columns were left out: notes, cost.",
    "These rows were left out: 3, 4.",
  ]);
});

test("a list's words are shown and offered in the reader's language, whatever the list's", () => {
  speak("de", language("de"));
  onTestFinished(() => speak());
  const read = (text) => forcesContext([source(text)], new Set(), ORDERS_LIST);
  const [row] = read("Nom,Camp,Général,Classe\nGarde,Bleu,oui,Régulière").rows;
  expect(row.cells).toEqual(expect.arrayContaining(["ja", "Regulär"]));
  expect(read("Nom,Camp,Classe\nGarde,Bleu,bonne").problems[0].text).toContain("Regulär, Irregulär");
});
