import { clamp } from "../../rules/numbers.ts";
import { momentOf } from "../../rules/records/film.ts";
import type { Film, Shot, Turn } from "../../rules/records/picture.ts";

export const SPEEDS = [0.5, 1, 2, 4];

/** Milliseconds at normal speed. */
const PAUSE = { shot: 700, line: 500, tiles: 1000, most: 5000 };

/** Long enough to read it. */
function pauseAfter({ lines, tiles }: Shot): number {
  return Math.min(PAUSE.most, PAUSE.shot + lines.length * PAUSE.line + (tiles.length ? PAUSE.tiles : 0));
}

/** Where in a film the viewer is, and whether it runs by itself. */
export class Playback {
  speed = 1;
  #at = 0;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(
    readonly film: Film,
    private readonly changed: () => void,
  ) {}

  get at(): number {
    return this.#at;
  }

  get last(): number {
    return this.film.shots.length - 1;
  }

  get playing(): boolean {
    return this.#timer !== undefined;
  }

  get shot(): Shot {
    return momentOf(this.film, this.#at).shot;
  }

  get turn(): Turn {
    return momentOf(this.film, this.#at).turn;
  }

  /** Any move by hand stops the film. */
  go(index: number): void {
    this.stop();
    this.#at = clamp(index, 0, this.last);
    this.changed();
  }

  nextTurn(): void {
    this.go(this.turn.last + 1);
  }

  /** To the start of this turn, and from there to the start of the one before. */
  previousTurn(): void {
    this.go(this.film.turns.findLast(({ first }) => first < this.#at)?.first ?? 0);
  }

  /** At the end it starts over, and elsewhere it goes on at once. */
  toggle(): void {
    if (this.playing) this.go(this.#at);
    else this.#runFrom(this.#at === this.last ? 0 : this.#at + 1);
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #runFrom(index: number): void {
    this.stop();
    this.#at = index;
    if (index < this.last) this.#timer = setTimeout(() => this.#runFrom(index + 1), pauseAfter(this.shot) / this.speed);
    this.changed();
  }
}
