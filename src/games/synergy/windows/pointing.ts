import { nameOnScreen, speakerFor } from "../documents/speakers.ts";
import type { RunningEvening } from "../documents/evening.ts";
import { t } from "../../../foundry/text.ts";
import { isRefusal } from "../../../rules/game.ts";
import { shattering } from "../../../rules/synergy/chain.ts";
import { pipTotal } from "../../../rules/tiles/tile.ts";
import { followDrag } from "./camera.ts";
import type { Choices } from "./choices.ts";

/** Marks what would go: by a shatter of the tile that the GM points at, or else by the GM's selection. */
export function markRemoval(frame: HTMLElement, evening: RunningEvening, choices: Choices, pointedAt?: string): void {
  const { chain, options } = evening.view;
  const previews = options.shatter && choices.tool !== "cascade" && !choices.selected.some((id) => id === pointedAt);
  const bone = previews ? chain.find(({ id }) => id === pointedAt) : undefined;
  const found = bone ? shattering(chain, bone.id) : choices.removal(evening);
  const { taken = [], orphans = [] } = found && !isRefusal(found) ? found : {};
  const fates = new Map<string | undefined, string>();
  for (const id of orphans) fates.set(id, "orphan");
  for (const id of taken) fates.set(id, "taken");
  for (const element of frame.querySelectorAll<HTMLElement>("[data-bone]")) {
    element.dataset.fate = fates.get(element.dataset.bone) ?? "stays";
  }
  const hint = bone && {
    name: nameOnScreen(speakerFor(game.user.id), game.user.id),
    total: choices.totals(evening)(pipTotal(bone.tile)),
    taken: taken.length,
    orphans: orphans.length,
  };
  frame.querySelector(".dominoes-hint")?.replaceChildren(hint ? t("DOMINOES.synergy.board.hint", hint) : "");
}

/** Dragging a tile picks it up, and letting go over a lit end or the "loose" button is a click there. */
export function dragTile(start: PointerEvent, frame: HTMLElement): void {
  const button = (start.target as Element).closest<HTMLButtonElement>('button[data-action="pick"][data-tile]:enabled');
  const ghost = button?.firstElementChild?.cloneNode(true) as HTMLElement | undefined;
  if (!button || !ghost || start.button) return;
  const page = frame.ownerDocument;
  ghost.classList.add("dominoes-dragged");
  followDrag(
    start,
    page,
    ({ clientX, clientY }) => {
      if (!ghost.isConnected) button.click();
      page.body.append(ghost);
      Object.assign(ghost.style, { left: `${clientX}px`, top: `${clientY}px` });
    },
    ({ type, clientX, clientY }) => {
      ghost.remove();
      if (type === "pointerup") page.elementFromPoint(clientX, clientY)?.closest<HTMLElement>("[data-drop]")?.click();
    },
  );
}
