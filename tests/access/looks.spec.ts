import { call } from "../api/call.ts";
import { aim, begin, countOnMap, idOf, reveals, SAFE, twoASide } from "../skirmish/field.ts";
import { expect, openTab, settled, test } from "../table.ts";

test.use({ world: twoASide({ A: SAFE, X: SAFE }) });

/** Whether the middle half of the picture is mostly light, as ivory is, or dark. */
function shadeOf(page, picture: Buffer) {
  return page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
      pen.drawImage(image, 0, 0);
      const reds = pen
        .getImageData(image.width / 4, 0, image.width / 2, image.height)
        .data.filter((_, at) => at % 4 === 0);
      const median = reds.sort()[reds.length >> 1];
      if (median > 180) return "ivory";
      return median < 50 ? "contrast" : `neither: ${median}`;
    },
    [...picture],
  );
}

/** The middle of a tile on the map, clear of the ground around it. */
async function tileOnMap(page) {
  await settled(page);
  const clip = await page.evaluate(() => {
    const tiles = (object) => {
      if (!object.visible) return [];
      if (!object.isSprite) return object.children.flatMap(tiles);
      return object.texture.height === 2 * object.texture.width ? [object] : [];
    };
    const { x, y, width, height } = tiles(canvas.dominoes)[0].getBounds();
    return { x: x + width * 0.1, y: y + height * 0.1, width: width * 0.8, height: height * 0.8 };
  });
  return page.screenshot({ clip });
}

/** How far from upright each numeral on the map is. */
function numeralTilts(page) {
  return page.evaluate(() => {
    const tilts = ({ isSprite, children, rotation }) =>
      children.flatMap((child) => (isSprite ? Math.abs(rotation + child.rotation) : tilts(child)));
    return tilts(canvas.dominoes);
  });
}

test("each screen draws the map, chat, card stacks and the tray in its own look @long", async ({ table }) => {
  const gm = await table.join("gm", { noCanvas: true, settings: { "dominoes.look": "contrast" } });
  const player = await table.join("player1", { theme: "light" });
  const expectBothLooks = async (place: string, shoot: () => Promise<Buffer>) => {
    for (const look of ["contrast", "ivory"]) {
      await player.evaluate((chosen) => game.settings.set("dominoes", "look", chosen), look);
      // The change redraws the window, which can replace a tile while its picture is being taken.
      await expect(async () => expect(await shadeOf(player, await shoot()), place).toBe(look)).toPass({
        timeout: 15_000,
      });
    }
  };
  const first = (selector: string) => () => player.locator(selector).first().screenshot();

  await begin(gm);
  await aim(player, "X", "A");
  await expect.poll(() => call(gm, "skirmish.table().side")).toBe("blue");
  for (const name of "XBY") await call(gm, `skirmish.hold({ figure: "${idOf("c", name)}" })`);
  await call(gm, "skirmish.next()");
  await countOnMap(player, "tiles").toBe(2);
  await expectBothLooks("map", () => tileOnMap(player));
  await player.evaluate(() => game.settings.set("dominoes", "look", "contrast"));
  await expect.poll(() => numeralTilts(player)).toEqual([0, 0, 0, 0]);
  await expect(reveals(player)).toHaveCount(1);
  await expectBothLooks("chat", first("#chat .dominoes-reveal .dominoes-tile"));

  for (const page of [gm, player]) {
    await (await openTab(page, "cards")).getByRole("button", { name: "Table", exact: true }).click();
  }
  await expect(gm.locator("img.face").first()).toHaveAttribute("src", /\/contrast\/\d-\d\.svg$/);
  await expect(player.locator("img.face").first()).toHaveAttribute("src", /\/ivory\/\d-\d\.svg$/);
  await expectBothLooks("card stack", first("img.face"));

  await call(gm, "synergy.start()");
  await call(gm, "synergy.roll()");
  await call(player, "synergy.open()");
  await player.getByRole("button", { name: "Show the whole chain" }).click();
  await expectBothLooks("tray", first("#dominoes-tray [data-bone] .dominoes-tile"));
});
