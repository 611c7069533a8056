import { viewer } from "../../foundry/settings.ts";
import { t, templatePath } from "../../foundry/text.ts";
import { isRefusal, type Refusal } from "../../rules/game.ts";
import { announce } from "../../ui/shared/announce.ts";
import { DominoesWindow, isChecked, type Actions, type Fields } from "../../ui/shared/window.ts";
import { MapView } from "./map-view.ts";
import { Playback } from "./playback.ts";
import { filmFor, gamesToWatch, sourceOfFile, sourceOfGame, type Source } from "./sources.ts";
import { storyOf, type Story } from "./story.ts";
import { move, obeyKey, syncTransport, transportOf, type Transport } from "./transport.ts";

interface ReplayContext {
  games: { id: string; name: string; chosen: boolean }[];
  /** The name of the file that is being watched. */
  file?: string;
  fault?: string;
  drawn: boolean;
  closeUp: boolean;
  story?: Story;
  transport?: Transport;
}

class ReplayWindow extends DominoesWindow {
  static override DEFAULT_OPTIONS = {
    id: "dominoes-replay",
    classes: ["dominoes-replay"],
    window: { title: "DOMINOES.replay.watch", icon: "fa-solid fa-film", resizable: true },
    position: { width: 1160, height: 720 },
  };
  static override PARTS = {
    source: { template: templatePath("replay/source") },
    map: { template: templatePath("replay/map") },
    story: { template: templatePath("replay/story") },
    transport: { template: templatePath("replay/transport") },
  };

  readonly #map = new MapView();
  /** What is being watched, and whether with a GM's eyes. */
  #showing?: { source: Source; gm: boolean; playback: Playback };
  /** Why the last game or file that was chosen could not be opened. */
  #fault?: string;
  /** A new film needs every part drawn again. */
  #fresh = true;

  protected override readonly actions: Actions = {
    move: (data) => this.#playback && move(this.#playback, data.move),
    file: () => this.element.querySelector<HTMLInputElement>("[type=file]")?.click(),
  };

  protected override readonly fields: Fields = {
    game: ({ value }) => this.open(value),
    file: async (field) => {
      const file = "files" in field && field.files?.[0];
      if (!file) return;
      this.#load(await sourceOfFile(file));
      if (this.#fault) this.#fault = t("DOMINOES.replay.badFile", { file: file.name, cause: this.#fault });
      this.show(true);
    },
    speed: ({ value }) => {
      if (this.#playback) this.#playback.speed = Number(value);
    },
    closeUp: (field) => {
      this.#map.closeUp = isChecked(field);
      this.#drawMap();
    },
  };

  get #playback(): Playback | undefined {
    return this.#showing?.playback;
  }

  /** With no id, it only offers the choice. */
  async open(id?: string): Promise<void> {
    if (id) this.#load(await sourceOfGame(id));
    this.show(true);
  }

  /** What cannot be opened leaves the film that was there. */
  #load(source: Source | Refusal): void {
    const { gm } = viewer();
    const film = isRefusal(source) ? source : filmFor(source, gm);
    this.#playback?.stop();
    this.#fresh = true;
    this.#fault = isRefusal(film) ? t(film.refused, film.data) : undefined;
    if (isRefusal(source) || isRefusal(film)) return;
    this.#showing = { source, gm, playback: new Playback(film, () => this.#moved()) };
  }

  #clear(): void {
    this.#playback?.stop();
    this.#showing = undefined;
    this.#fault = undefined;
  }

  #moved(): void {
    const playback = this.#playback;
    if (playback && !playback.playing) announce(playback.shot.lines.join(" "));
    this.redraw();
  }

  /** A film is a copy, so a game matters only to the list, which is kept current while nothing is chosen. */
  protected override shows(): boolean {
    return !this.#showing;
  }

  protected override changedParts(): string[] {
    const showing = this.#showing;
    if (showing && showing.gm !== viewer().gm) {
      this.#clear();
      this.#load(showing.source);
    }
    if (this.#fresh) return Object.keys(ReplayWindow.PARTS);
    if (this.#showing) return ["story"];
    return gamesToWatch().length === this.element.querySelectorAll("[data-game]").length ? [] : ["source"];
  }

  protected context(): ReplayContext {
    const { source, playback } = this.#showing ?? {};
    this.#fresh = false;
    return {
      games: gamesToWatch().map((each) => ({ ...each, chosen: each.id === source?.id })),
      file: source?.id ? undefined : source?.name,
      fault: this.#fault,
      drawn: !!playback?.film.drawn,
      closeUp: this.#map.closeUp,
      story: playback && storyOf(playback),
      transport: playback && transportOf(playback),
    };
  }

  #drawMap(): void {
    const map = this.rendered && this.element.querySelector<HTMLElement>("[data-map]");
    if (map && this.#playback) this.#map.draw(map, this.#playback);
  }

  protected override watch(): (() => void)[] {
    const { element } = this;
    element.tabIndex = -1;
    element.addEventListener("keydown", (event) => this.#playback && obeyKey(this.#playback, event));
    element.addEventListener("input", ({ target }) => {
      const field = target as HTMLInputElement;
      if (field.type === "range") this.#playback?.go(field.valueAsNumber);
    });
    const resized = new ResizeObserver(() => this.#drawMap());
    const themed = new MutationObserver(() => this.#drawMap());
    resized.observe(element);
    themed.observe(element.ownerDocument.body, { attributeFilter: ["class"] });
    return [() => resized.disconnect(), () => themed.disconnect()];
  }

  protected override async _onRender(): Promise<void> {
    await super._onRender();
    if (this.#playback) syncTransport(this.element, this.#playback);
    this.#drawMap();
  }

  protected override _onClose(): void {
    super._onClose();
    this.#clear();
  }
}

export const replayWindow = new ReplayWindow();
