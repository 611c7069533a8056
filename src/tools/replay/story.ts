import { t } from "../../foundry/text.ts";
import { drawLivery } from "../../rules/records/drawing/pieces.ts";
import type { Shot } from "../../rules/records/picture.ts";
import type { Playback } from "./playback.ts";

/** For `replay/story`. */
export interface Story {
  title: string;
  /** `mark` is an SVG. */
  sides: { name: string; mark: string; losses: string; points: string | null; color: string; left: number }[];
  lines: string[];
  tiles: Shot["tiles"];
  /** The turn so far, latest first. */
  earlier: string[];
}

const MOST_EARLIER = 40;

export function storyOf({ film, turn, shot, at }: Playback): Story {
  const sides = shot.tallies().map((tally) => {
    const { name, color, lost, total, score } = tally;
    const left = total ? Math.round(100 * (1 - lost / total)) : 0;
    const losses = t("DOMINOES.replay.losses", { lost, total });
    const points = score === undefined ? null : t.plural("DOMINOES.mission.pts", score);
    return { name, color, left, mark: drawLivery(tally), losses, points };
  });
  const before = film.shots.slice(Math.max(turn.first, at - MOST_EARLIER), at);
  const earlier = before.toReversed().flatMap(({ lines }) => lines);
  return { title: turn.title, sides, lines: shot.lines, tiles: shot.tiles, earlier };
}
