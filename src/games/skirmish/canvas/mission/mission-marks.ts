import { areasOf } from "../../../../foundry/encounter/areas.ts";
import { pieceOf } from "../../../../foundry/encounter/pieces.ts";
import { t } from "../../../../foundry/text.ts";
import type { Area } from "../../../../rules/geometry/areas.ts";
import type { Base } from "../../../../rules/geometry/base.ts";
import type { ObjectiveView } from "../../../../rules/skirmish/mission-view.ts";
import type { FigureView, View } from "../../../../rules/skirmish/view.ts";
import { zonesOf } from "../../../../rules/skirmish/zones.ts";
import { objectiveName } from "../../../../wording/skirmish/scoring.ts";
import { figureIn, sideIn, tokenOf, type RunningSkirmish } from "../../documents/figures.ts";
import { holderText, worthText } from "../../mission-wording.ts";
import { isShowing, shownView } from "../../shown-view.ts";
import { sideName } from "../../wording.ts";
import { AbsentTokens } from "../../../../ui/fight/absent.ts";
import { AreaMarks, type AreaMark } from "./area-marks.ts";
import { PlacingClicks } from "./placing-clicks.ts";

const NOBODYS = "#f6efdc";
const CONTESTED = "#ffc83d";
const OFF_TABLE: FigureView["status"][] = ["reserve", "exited", "fled"];

function objectiveMark(objective: ObjectiveView, area: Area, view: View): AreaMark {
  const { kind, holders, contested, openTo } = objective;
  const exitOwners = openTo.length < view.sides.length ? openTo : [];
  const [owner] = kind === "hold" ? holders : exitOwners;
  const title = t(`DOMINOES.mission.mark.${kind}`, { name: objectiveName(objective), worth: worthText(objective) });
  return {
    area,
    color: sideIn(view, owner)?.color ?? (contested ? CONTESTED : NOBODYS),
    dashed: !holders.length,
    lit: false,
    lines: [title, holderText(objective, view)],
  };
}

function objectiveMarks(view: View, areas: readonly Area[]): AreaMark[] {
  return (view.mission?.objectives ?? []).flatMap((objective) => {
    const area = areas.find(({ id }) => id === objective.id);
    return area ? objectiveMark(objective, area, view) : [];
  });
}

/** The zones of figures that are being placed, or else those of the reserves that come on next turn. */
function zoneMarks(view: View, areas: readonly Area[]): AreaMark[] {
  if (view.ending) return [];
  const lit = !!view.placing;
  const due = view.mission?.reserves.flatMap(({ turn, figures }) => (turn === view.turn + 1 ? figures : [])) ?? [];
  const figures = (view.placing?.figures ?? due).flatMap((id) => figureIn(view, id) ?? []);
  const users = new Map<Area, Set<string>>();
  for (const figure of figures) {
    for (const zone of zonesOf(figure, areas)) {
      users.set(zone, (users.get(zone) ?? new Set<string>()).add(figure.side));
    }
  }
  return [...users].map(([area, [...sides]]) => {
    const names = sides.map((id) => sideName(view, id));
    const label = t(`DOMINOES.mission.mark.${lit ? area.kind : "due"}`, { side: t.list(names, "and") });
    const color = sides.length === 1 ? sideIn(view, sides[0])?.color : undefined;
    return { area, color: color ?? NOBODYS, dashed: true, lit, lines: [label] };
  });
}

/** A finished game has no say over a token that has gone on to another. */
function absentIn(running: RunningSkirmish): string[] {
  const { figures, ending } = shownView(running);
  // The GM must be able to reach every token to set up the next game. They are drawn faint, as the fallen are.
  if (ending && game.user.isGM) return [];
  return figures.flatMap(({ id, status }) => {
    const token = OFF_TABLE.includes(status) ? tokenOf(running, id) : undefined;
    const here = token?.parent === canvas.scene;
    return token?.id && here && (running.inPlay || !pieceOf(token)) ? token.id : [];
  });
}

/** What the missions on the scene in view add to it, and take from it. */
export class MissionMarks {
  readonly #absent = new AbsentTokens();
  readonly #marks: AreaMarks;
  readonly #clicks: PlacingClicks;
  #wanted: AreaMark[] = [];

  constructor(root: PIXI.Container) {
    this.#marks = new AreaMarks(root.addChild(Object.assign(new PIXI.Container(), { name: "mission" })));
    this.#clicks = new PlacingClicks(root);
  }

  get plates(): Base[] {
    return this.#marks.plates;
  }

  redraw(games: RunningSkirmish[]): void {
    const inPlay = games.filter((running) => running.inPlay);
    const views = (inPlay.length ? inPlay : games.slice(-1)).map(shownView);
    const areas = canvas.scene ? areasOf(canvas.scene) : [];
    const marks = views.flatMap((view) => [...objectiveMarks(view, areas), ...zoneMarks(view, areas)]);
    // A reveal needs the room for its own labels.
    this.#wanted = games.some(isShowing) ? marks.map((mark) => ({ ...mark, lines: [] })) : marks;
    this.#absent.set(new Set(games.flatMap(absentIn)));
    this.#clicks.games = inPlay;
    this.followZoom();
  }

  follow(token: Token.Implementation): void {
    this.#absent.follow(token);
  }

  followZoom(): void {
    this.#marks.draw(this.#wanted);
  }

  destroy(): void {
    this.#absent.stopWatching();
    this.#clicks.destroy();
  }
}
