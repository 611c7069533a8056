import type { Base } from "../../../rules/geometry/base.ts";
import { aimAtToken, tokenControlled } from "../controls.ts";
import type { RunningSkirmish } from "../documents/figures.ts";
import { LiveBoard } from "./live-board.ts";
import { MissionMarks } from "./mission/mission-marks.ts";
import { hideOdds } from "./odds-card.ts";
import { isSettingUp, onSettingUp } from "./setting-up.ts";

/** Foundry's own measure of a double click. */
const DOUBLE_CLICK_MILLISECONDS = 250;
/** How far from a token's center, as a share of its size, a click aims. Its rim still selects and drags. */
const AIMING_RADIUS = 0.4;

/** Foundry tells of no click on a token that is selected already, as several are after deploying together. */
function pickByClick({ button, shiftKey }: PIXI.FederatedPointerEvent): void {
  const token = canvas.tokens?.hover;
  if (token?.controlled && button === 0 && !shiftKey) tokenControlled(token, true);
}

/** Keeps a board for each skirmish on the scene in view. */
export class Boards {
  readonly #boards = new Map<RunningSkirmish, LiveBoard>();
  readonly #missions: MissionMarks;
  readonly #stopListening = onSettingUp(() => this.redraw(this.#games));
  #games: RunningSkirmish[] = [];
  #lastAim?: { token: string; at: number };

  constructor(private readonly root: PIXI.Container) {
    this.#missions = new MissionMarks(root);
    canvas.stage?.on("pointerdowncapture", this.#aimByClick);
    canvas.stage?.on("pointerdowncapture", pickByClick);
  }

  destroy(): void {
    this.#stopListening();
    this.#missions.destroy();
    canvas.stage?.off("pointerdowncapture", this.#aimByClick);
    canvas.stage?.off("pointerdowncapture", pickByClick);
    for (const board of this.#boards.values()) board.destroy();
    hideOdds();
  }

  redraw(here: RunningSkirmish[]): void {
    this.#games = here;
    const games = here.filter((running) => running.inPlay || !isSettingUp());
    // The boards draw only on the tokens that this leaves on the table.
    this.#missions.redraw(games);
    for (const [running, board] of this.#boards) {
      if (games.includes(running)) continue;
      this.#boards.delete(running);
      board.restoreTokens();
      board.destroy();
    }
    const plates = (): Base[] => this.#missions.plates;
    for (const running of games) {
      const board =
        this.#boards.get(running) ?? new LiveBoard(running, this.root.addChild(new PIXI.Container()), plates);
      this.#boards.set(running, board);
      board.redraw();
    }
  }

  follow(token: Token.Implementation): void {
    // A drag preview has its token's id.
    if (token.isPreview) return;
    this.#missions.follow(token);
    for (const board of this.#boards.values()) board.follow(token);
  }

  hover(token: Token.Implementation, hovered: boolean): void {
    for (const board of this.#boards.values()) board.hover(token, hovered);
  }

  followAll(): void {
    for (const board of this.#boards.values()) board.followAll();
  }

  followPan(): void {
    this.#missions.followZoom();
    hideOdds();
    for (const board of this.#boards.values()) board.followZoom();
  }

  /** A click in the middle of a legal target aims one weapon at it, as does a double click. */
  readonly #aimByClick = (event: PIXI.FederatedPointerEvent): void => {
    const token = canvas.tokens?.hover;
    if (!token || event.button !== 0) return;
    const { x, y } = event.getLocalPosition(this.root);
    const offCenter = Math.hypot((x - token.center.x) / token.w, (y - token.center.y) / token.h);
    // Pixi stamps an event when it handles it, which a busy frame delays.
    const at = "timeStamp" in event.nativeEvent ? event.nativeEvent.timeStamp : event.timeStamp;
    const repeated = this.#lastAim?.token === token.id && at - this.#lastAim.at < DOUBLE_CLICK_MILLISECONDS;
    if (repeated) return event.stopPropagation();
    const aimed = offCenter < AIMING_RADIUS && aimAtToken(token);
    if (!aimed) return;
    this.#lastAim = { token: token.id, at };
    event.stopPropagation();
    hideOdds();
  };
}
