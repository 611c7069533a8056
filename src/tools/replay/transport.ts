// The controls are drawn once for a film and then kept in step, since a redraw would take the slider from under a drag.
import { t } from "../../foundry/text.ts";
import { SPEEDS, type Playback } from "./playback.ts";

/** What the buttons do, by their `data-move`. */
const MOVES: Record<string, (playback: Playback) => void> = {
  start: (playback) => playback.go(0),
  previousTurn: (playback) => playback.previousTurn(),
  back: (playback) => playback.go(playback.at - 1),
  play: (playback) => playback.toggle(),
  forward: (playback) => playback.go(playback.at + 1),
  nextTurn: (playback) => playback.nextTurn(),
  end: (playback) => playback.go(playback.last),
};

const KEYS: Record<string, string> = {
  Home: "start",
  PageUp: "previousTurn",
  ArrowUp: "previousTurn",
  ArrowLeft: "back",
  " ": "play",
  ArrowRight: "forward",
  ArrowDown: "nextTurn",
  PageDown: "nextTurn",
  End: "end",
};

interface Button {
  move: string;
  /** The last part of its language key. */
  named: string;
  icon: string;
  primary?: boolean;
}

function buttonsFor(game: Playback["film"]["game"]): Button[] {
  const bounds = game === "orders";
  return [
    { move: "previousTurn", named: bounds ? "previousBound" : "previousTurn", icon: "fa-backward-fast" },
    { move: "back", named: "back", icon: "fa-backward-step" },
    { move: "play", named: "play", icon: "fa-play", primary: true },
    { move: "forward", named: "forward", icon: "fa-forward-step" },
    { move: "nextTurn", named: bounds ? "nextBound" : "nextTurn", icon: "fa-forward-fast" },
  ];
}

/** For `replay/transport`. */
export interface Transport {
  buttons: Button[];
  last: number;
  /** How far along the slider each turn begins, in percent. */
  ticks: number[];
  speeds: { speed: number; label: string; chosen: boolean }[];
}

export function transportOf({ film, last, speed: current }: Playback): Transport {
  const speeds = SPEEDS.map((speed) => ({
    speed,
    label: t("DOMINOES.replay.times", { speed: t.number(speed) }),
    chosen: speed === current,
  }));
  const ticks = new Set(film.turns.slice(1).map(({ first }) => Math.round((1000 * first) / last) / 10));
  return { buttons: buttonsFor(film.game), last, ticks: [...ticks], speeds };
}

export function move(playback: Playback, name = ""): void {
  MOVES[name]?.(playback);
}

/** Lists keep their own keys, and buttons their space bar. */
export function obeyKey(playback: Playback, event: KeyboardEvent): void {
  const name = KEYS[event.key];
  const own = event.key === " " ? "select, [type=button], [type=checkbox]" : "select, .dominoes-replay-told";
  if (!name || event.ctrlKey || event.altKey || event.metaKey || (event.target as Element).matches(own)) return;
  event.preventDefault();
  event.stopPropagation();
  move(playback, name);
}

export function syncTransport(root: HTMLElement, { at, last, turn, playing }: Playback): void {
  const [slider, count] = [root.querySelector<HTMLInputElement>("[type=range]"), root.querySelector("[data-count]")];
  const play = root.querySelector<HTMLElement>("[data-move=play]");
  if (!slider || !count || !play) return;
  const position = { step: at + 1, steps: last + 1 };
  slider.valueAsNumber = at;
  slider.ariaValueText = t("DOMINOES.replay.position", { ...position, turn: turn.title });
  count.textContent = t("DOMINOES.replay.count", position);
  play.ariaLabel = t(playing ? "DOMINOES.replay.move.pause" : "DOMINOES.replay.move.play");
  play.dataset.tooltipText = play.ariaLabel;
  play.firstElementChild?.classList.toggle("fa-play", !playing);
  play.firstElementChild?.classList.toggle("fa-pause", playing);
}
