import { renderTemplate, t } from "../../../foundry/text.ts";
import { clearArea } from "../../turn-bar/dock.ts";
import { placeBeside, type Box } from "./placement.ts";
import type { Duel, Script, Tone } from "./script.ts";
import { STAGE_ROOM, type Beat, type Phase } from "./timeline.ts";

/** Kept free at the foot of the map for the button that skips. */
const FOOT = 40;
/** Pixels that Foundry's scene controls and navigation take. */
const CONTROLS = { left: 96, top: 64 };

const ICONS: Record<Tone, string> = {
  unhurt: "fa-solid fa-shield-halved",
  pinned: "fa-solid fa-person-falling",
  wounded: "fa-solid fa-droplet",
  killed: "fa-solid fa-skull",
};

/** What a duel puts on the map. Its stamp is no larger than the figure, so that those of a melee stay apart. */
interface Mark {
  target: string;
  attacker: string;
  tone: Tone;
  icon: string;
}

interface ShowContext {
  beats: {
    title: string;
    marks: Mark[];
    /** The duels that get large tiles. The results of the rest only land on the map. */
    cards: Duel[];
  }[];
}

function markOf({ attack, defense, tone, icon = ICONS[tone] }: Duel): Mark {
  return { target: defense.piece, attacker: attack.piece, tone, icon };
}

function titleOf({ first, last }: Beat<Duel>, { noun, fights: { length: count } }: Script): string {
  if (first === last) return t(`DOMINOES.show.${noun}`, { number: first, count });
  return t(`DOMINOES.show.${noun}s`, { first, last, count });
}

function mapArea(): Box {
  const { left, top, right, bottom } = clearArea();
  const x = left + CONTROLS.left;
  const y = top + CONTROLS.top;
  return { x, y, width: right - x, height: bottom - y };
}

function screenBox(token: Token.Implementation): Box {
  const { x, y } = token.toGlobal({ x: 0, y: 0 });
  const far = token.toGlobal({ x: token.w, y: token.h });
  return { x, y, width: far.x - x, height: far.y - y };
}

function centerOf({ x, y, width, height }: Box): { x: number; y: number } {
  return { x: x + width / 2, y: y + height / 2 };
}

function setPixels(element: HTMLElement, lengths: Record<string, number>): void {
  for (const [name, length] of Object.entries(lengths)) element.style.setProperty(`--${name}`, `${length}px`);
}

/** The show's part of the page. It lies over the map, so its tiles and words are as large at any zoom. */
export class Stage {
  #beat: HTMLElement | undefined;
  #panHook = 0;

  private constructor(
    private readonly root: HTMLElement,
    private readonly script: Script,
  ) {}

  static async build(beats: Beat<Duel>[], script: Script): Promise<Stage> {
    const context: ShowContext = {
      beats: beats.map((beat) => ({
        title: titleOf(beat, script),
        marks: beat.duels.map(markOf),
        cards: beat.duels.slice(0, STAGE_ROOM),
      })),
    };
    const root = document.createElement("div");
    root.className = "dominoes-show";
    root.innerHTML = await renderTemplate("fight/show", context);
    return new Stage(root, script);
  }

  open(): void {
    document.body.append(this.root);
    this.#panHook = Hooks.on("canvasPan", () => this.#place());
    this.#place();
  }

  enter(index: number, phase: Phase): void {
    this.#beat?.removeAttribute("data-phase");
    this.#beat = this.root.querySelectorAll<HTMLElement>(".dominoes-show-beat")[index];
    this.#beat?.setAttribute("data-phase", phase);
    this.#place();
  }

  close(): void {
    Hooks.off("canvasPan", this.#panHook);
    this.root.remove();
  }

  #place(): void {
    const { x, y, width, height } = mapArea();
    setPixels(this.root, { middle: x + width / 2, foot: y + height, room: width });
    const marks = [...(this.#beat?.querySelectorAll<HTMLElement>(".dominoes-show-mark") ?? [])];
    const figures = marks.flatMap((mark) => this.#placeMark(mark));
    const cards = this.#beat?.querySelector<HTMLElement>(".dominoes-show-cards");
    if (!cards) return;
    const size = { width: cards.offsetWidth, height: cards.offsetHeight };
    const place = placeBeside(figures, size, { x, y, width, height: height - FOOT });
    setPixels(cards, { x: Math.round(place.x), y: Math.round(place.y) });
  }

  #boxOf(piece = ""): Box | undefined {
    const token = this.script.locate(piece);
    return token && screenBox(token);
  }

  /** Puts a duel's ring and stamp on its target, and its line from the attacker. Gives the figures that can be seen. */
  #placeMark(mark: HTMLElement): Box[] {
    const target = this.#boxOf(mark.dataset.target);
    const attacker = this.#boxOf(mark.dataset.attacker);
    mark.hidden = !target;
    if (!target) return attacker ? [attacker] : [];
    const to = centerOf(target);
    // An unseen attacker's line has no length, and so tells nothing of where it stands.
    const from = centerOf(attacker ?? target);
    const radius = Math.min(target.width, target.height) / 2;
    const length = Math.hypot(from.x - to.x, from.y - to.y) - radius - (attacker?.width ?? 0) / 2;
    setPixels(mark, { ...to, radius, length: Math.max(0, length) });
    mark.style.setProperty("--bearing", `${Math.atan2(from.y - to.y, from.x - to.x)}rad`);
    return attacker ? [target, attacker] : [target];
  }
}
