import { expect, test } from "vitest";
import { brokenLines } from "./line-breaks.ts";

const within = (most: number) => (text: string) => text.length <= most;

test("a line with spaces is left to PIXI", () => {
  expect(brokenLines("Żołnierze stoją w miejscu", within(5))).toEqual(["Żołnierze stoją w miejscu"]);
});

test.each([8, 9, 10, 11, 12, 13])("Japanese in lines of %i keeps its signs and numbers with their words", (most) => {
  const text = "敵が「1.5″」以内にいます。命令（突撃）を待ち、フォーメーションを保ちます。";
  const lines = brokenLines(text, within(most));
  expect(lines.join("")).toBe(text);
  expect(lines.filter((line) => line.length > most || /^[、。」）ーォョ]|[「（]$/.test(line))).toEqual([]);
  expect(lines.some((line) => line.includes("「1.5″」"))).toBe(true);
});
