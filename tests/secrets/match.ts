import type { Page } from "@playwright/test";
import type { ScenarioFile } from "../../src/rules/scenario/schema.ts";
import { fullSet, upright, type Tile } from "../../src/rules/tiles/tile.ts";
import { call, caughtUp, seedDice } from "../faults/games.ts";
import { expect, type Table } from "../table.ts";
import { tracesIn } from "./traces.ts";
import { wordsByFrame, type Watched } from "./wire.ts";

/** The largest set, so that many tiles are never drawn. */
export const SET = 12;

const shown = (page: Page) => call(page, "skirmish.table");

export async function send(page: Page, name: string, request?: object) {
  expect(await call(page, `skirmish.${name}`, request), name).toBe(true);
}

/** Plays both sides, and notes what each player's own screen has shown them. */
export class Match {
  /** The tiles that the owner has held. */
  readonly held = new Set<Tile>();
  /** Those that the enemy has held or been shown. */
  readonly known = new Set<Tile>();

  constructor(
    readonly table: Table,
    readonly watched: Watched,
  ) {}

  async start(scenario: ScenarioFile) {
    await seedDice(this.watched.gm, 1616);
    expect(await call(this.watched.gm, "loadScenario", scenario)).toBe(true);
  }

  /** Plays until the tiles are to be revealed. Each side takes back its first choice of a tile for an aim. */
  async playTurn() {
    const undone = new Set<Page>();
    for (;;) {
      await this.#level(this.watched.gm);
      const { phase, side, choices, ready, figures } = await shown(this.watched.gm);
      if (phase === "reveal") return;
      const page = choices.length ? await this.#chooser() : await this.#playerOf(side);
      if (!choices.length) {
        await send(page, "aim", { figure: ready[0], target: figures.find((each) => each.side !== side).id });
        continue;
      }
      const [tile] = (await this.#note(page)).choices;
      await send(page, "choose", { tile });
      if (phase === "initiative") {
        this.known.add(upright(tile));
      } else if (!undone.has(page)) {
        undone.add(page);
        await send(page, "undo");
      }
    }
  }

  /** The GM takes back moves until one of the owner's peeked tiles turns face up, as a tile that was seen must. */
  async undoPeek() {
    const { gm, owner } = this.watched;
    const laid = async () => tilesLaid(await shown(gm), "red");
    await caughtUp(this.table, [owner], ["skirmish"]);
    await this.#note(owner);
    const before = await laid();
    while ((await laid()).length === before.length) await send(gm, "undo");
    const left = await laid();
    for (const tile of before) if (!left.includes(tile)) this.known.add(tile);
    // The enemy's own peeks may have been taken back on the way.
    await this.#note(this.watched.enemy);
  }

  async reveal() {
    const { gm } = this.watched;
    await send(gm, "next");
    for (const side of ["red", "blue"]) for (const tile of tilesLaid(await shown(gm), side)) this.known.add(tile);
  }

  /** The owner's tiles that the enemy has no right to know, and those of them that can be told from the undrawn. */
  async search() {
    const { gm, owner, enemy, wire } = this.watched;
    await caughtUp(this.table, [owner, enemy], ["skirmish"]);
    await Promise.all([this.#note(owner), this.#note(enemy), wire.drained(gm)]);
    const { steps } = await call(gm, "skirmish.record");
    const draws = steps.filter((step) => step.do === "initiative").flatMap(({ tiles }) => Object.values(tiles));
    for (const tile of draws) this.known.add(upright(tile));

    const opened = await wire.opened();
    const traces = tracesIn(wordsByFrame(opened));
    const secret = [...this.held].filter((tile) => !this.known.has(tile));
    const undrawn = fullSet(SET).filter((tile) => !this.held.has(tile) && !this.known.has(tile));
    expect(secret).not.toEqual([]);
    expect(undrawn).not.toEqual([]);
    const leaked = secret.filter((tile) => undrawn.some((other) => traces.get(other) !== traces.get(tile)));
    return { opened, secret, leaked };
  }

  async #note(page: Page) {
    const view = await shown(page);
    const isOwner = page === this.watched.owner;
    const tiles = [...view.choices.map(upright), ...tilesLaid(view, isOwner ? "red" : "blue")];
    for (const tile of tiles) (isOwner ? this.held : this.known).add(tile);
    return view;
  }

  async #playerOf(side: string): Promise<Page> {
    const page = side === "red" ? this.watched.owner : this.watched.enemy;
    await this.#level(page);
    return page;
  }

  async #chooser(): Promise<Page> {
    const { gm, owner, enemy } = this.watched;
    const { side, phase, choices } = await shown(gm);
    if (phase === "action") {
      const page = await this.#playerOf(side);
      await expect.poll(async () => (await shown(page)).choices).toEqual(choices);
      return page;
    }
    const offered = () => Promise.all([owner, enemy].map(async (page) => (await shown(page))?.choices));
    await expect.poll(offered).toContainEqual(choices);
    return String((await offered())[0]) === String(choices) ? owner : enemy;
  }

  #level(page: Page) {
    return caughtUp(this.table, [page], ["skirmish"]);
  }
}

function tilesLaid({ figures }, side: string): Tile[] {
  const aims = figures.flatMap((figure) => (figure.side === side ? figure.aims : []));
  return aims.flatMap(({ tile }) => (tile ? upright(tile) : []));
}
