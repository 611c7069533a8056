import * as v from "valibot";
import { missingAmong } from "../../foundry/scenario/pictures.ts";
import { likelySeating, soloSeating, type Seated } from "../../foundry/scenario/seating.ts";
import { t, templatePath } from "../../foundry/text.ts";
import { levelSchema } from "../../rules/conduct.ts";
import { isRefusal } from "../../rules/game.ts";
import { readScenarioFile, tooLargeForScenario } from "../../rules/scenario/read.ts";
import type { Scenario } from "../../rules/scenario/schema.ts";
import { gameNamed, type GameUi } from "../../ui/game-ui.ts";
import { launcher, type Launcher } from "../../ui/launchers.ts";
import { DominoesWindow, isChecked, type Actions, type Field, type Fields } from "../../ui/shared/window.ts";
import { readBook } from "./book.ts";
import {
  cardOf,
  isOnShelf,
  seatsContext,
  shelvesOf,
  type Card,
  type Choice,
  type Seats,
  type SeatsContext,
  type Solo,
} from "./context.ts";
import { play, setUp } from "./play.ts";

interface GalleryContext {
  busy: boolean;
  fault?: string;
  shelves?: Choice[];
  cards?: Card[];
  examples?: Launcher[];
  seats?: SeatsContext;
}

/** The book and the examples; and for a scenario that is chosen there or opened from a file, its seats. */
export class GalleryWindow extends DominoesWindow {
  static override DEFAULT_OPTIONS = {
    id: "dominoes-scenarios",
    window: { title: "DOMINOES.scenario.gallery.title", icon: "fa-solid fa-map", resizable: true },
    position: { width: 1020 },
  };
  static override PARTS = {
    gallery: {
      template: templatePath("scenarios/gallery"),
      templates: ["cover", "card", "seats"].map((name) => templatePath(`scenarios/${name}`)),
      scrollable: [".dominoes-shelf"],
    },
  };

  readonly #book = readBook().map((scenario): Solo & { scenario: Scenario } => ({ scenario, seat: 0 }));
  #shelf = "all";
  #seats?: Seats;
  #fault?: string;
  #busy = false;

  constructor(readonly games: GameUi[]) {
    super();
  }

  protected override readonly actions: Actions = {
    shelf: ({ shelf = "all" }) => {
      this.#shelf = shelf;
      this.redraw();
    },
    solo: ({ card }) => {
      const { scenario, seat = 0, level } = this.#book[Number(card)] ?? {};
      return scenario && this.#leaveFor(() => play(this.games, scenario, soloSeating(scenario, seat, level)));
    },
    others: ({ card }) => {
      const { scenario } = this.#book[Number(card)] ?? {};
      return scenario && this.#seat(scenario);
    },
    example: async ({ game }) => {
      if (this.#busy || !this.rendered) return;
      await this.close();
      await gameNamed(this.games, game)?.loadExample();
    },
    file: () => this.element.querySelector<HTMLInputElement>('[type="file"]')?.click(),
    back: () => {
      this.#seats = undefined;
      this.redraw();
    },
    start: () => this.#leaveSeatsFor(play),
    setUp: () => this.#leaveSeatsFor(setUp),
  };

  protected override readonly fields: Fields = {
    side: (field) => this.#choose(field, { seat: Number(field.value) }),
    level: (field) => this.#choose(field, { level: v.parse(levelSchema, field.value) }),
    file: (field) => this.#read("files" in field ? field.files?.[0] : undefined),
    user: (field) =>
      this.#reseat(field, ({ users }) => {
        const others = users.filter((id) => id !== field.value);
        return isChecked(field) ? { users: [...others, field.value], auto: false } : { users: others };
      }),
    auto: (field) => this.#reseat(field, () => ({ users: [], auto: isChecked(field) })),
    autoLevel: (field) => this.#reseat(field, () => ({ level: v.parse(levelSchema, field.value) })),
  };

  protected override shows(): boolean {
    return false;
  }

  protected context(): GalleryContext {
    const state = { busy: this.#busy, fault: this.#fault };
    if (this.#seats) return { ...state, seats: seatsContext(this.#seats) };
    const book = this.#book.map(({ scenario }) => scenario);
    const cards = this.#book.flatMap((page, index) =>
      isOnShelf(page.scenario, this.#shelf) ? cardOf(page.scenario, page, index) : [],
    );
    return { ...state, shelves: shelvesOf(book, this.#shelf), cards, examples: this.games.map(launcher) };
  }

  #choose({ dataset }: Field, choice: Partial<Solo>): void {
    Object.assign(this.#book[Number(dataset.card)] ?? {}, choice);
    this.redraw();
  }

  #reseat({ dataset }: Field, change: (seated: Seated) => Partial<Seated>): void {
    const seated = this.#seats?.seating[Number(dataset.seat)];
    if (seated) Object.assign(seated, change(seated));
    this.redraw();
  }

  async #seat(scenario: Scenario): Promise<void> {
    const missing = await missingAmong([scenario.picture || [], scenario.map.picture || []].flat());
    this.#seats = { scenario, seating: likelySeating(scenario), missing };
    this.#fault = undefined;
    this.redraw();
  }

  async #read(file: File | undefined): Promise<void> {
    if (!file) return;
    const scenario = tooLargeForScenario(file.size) ?? readScenarioFile(new Uint8Array(await file.arrayBuffer()));
    if (!isRefusal(scenario)) return this.#seat(scenario);
    this.#fault = t("DOMINOES.scenario.gallery.fault", { file: file.name, cause: t(scenario.refused, scenario.data) });
    this.redraw();
  }

  async #leaveSeatsFor(open: typeof play): Promise<void> {
    const seats = this.#seats;
    if (seats) await this.#leaveFor(() => open(this.games, seats.scenario, seats.seating));
  }

  /** One scene at a time, however often its button is pressed. The window stays if none was made. */
  async #leaveFor(open: () => Promise<boolean>): Promise<void> {
    if (this.#busy) return;
    this.#busy = true;
    this.redraw();
    try {
      if (await open()) await this.close({ animate: false });
    } finally {
      this.#busy = false;
      this.redraw();
    }
  }
}
