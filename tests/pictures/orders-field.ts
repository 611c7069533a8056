import type { Page } from "@playwright/test";
import {
  cards,
  changeTokens,
  expectBound,
  form,
  give,
  lastAttempt,
  pick,
  play,
  skipToNextBound,
  write,
} from "../orders/battle.ts";
import { loadFullBattle, showWholeField } from "../orders/full-field.ts";
import { dragToken, hoverToken, type Table } from "../table.ts";
import { sit, type Picture } from "./picture.ts";

/** The Romans' first bound, with the Velites gone forward and the Legion under orders. */
async function firstBound(table: Table): Promise<{ gm: Page; page: Page }> {
  const gm = await sit(table, "gm", { noCanvas: true });
  await loadFullBattle(gm);
  await skipToNextBound(gm);
  const page = await sit(table, "player1");
  await showWholeField(page);
  await expectBound(page, 1, "Romans");
  await dragToken(page, "Velites", { x: -0.5, y: -2.5 });
  await cards(page, "attempts").waitFor();
  await pick(page, "Legion");
  await write(page, "Break their center", ["Move", "Charge"]);
  await form(page).getByRole("region", { name: "The order" }).getByRole("combobox").selectOption({ label: "Warband" });
  await give(page);
  return { gm, page };
}

export const ORDERS_FIELD_PICTURES: Record<string, Picture> = {
  "orders-battle": {
    world: undefined,
    async stage(table) {
      const { page } = await firstBound(table);
      await dragToken(page, "Legion 1", { x: 0, y: -2.9 });
      await lastAttempt(page).getByText("Success").waitFor();
      await hoverToken(page, "Velites");
      return { page };
    },
  },
  "orders-contact": {
    world: undefined,
    async stage(table) {
      const { gm, page } = await firstBound(table);
      await changeTokens(gm, "Outriders", { x: 125, y: 625, rotation: 270 });
      await play(page, "act", "Legion", { action: "move" });
      await dragToken(page, "Legion 1", { x: 0, y: -2.5 }, { drop: false });
      return { page };
    },
  },
};
