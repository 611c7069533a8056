import { selectedTokens } from "../../../foundry/encounter/map.ts";
import { figureOfToken } from "../documents/figures.ts";
import { t } from "../../../foundry/text.ts";
import { showProfiles } from "../windows/lazy.ts";

function addButton(hud: HTMLElement, label: string, icon: string, run: (button: HTMLElement) => unknown): HTMLElement {
  const button = Object.assign(hud.ownerDocument.createElement("button"), {
    type: "button",
    className: "control-icon",
  });
  button.ariaLabel = t(label);
  button.dataset.tooltipText = t(label);
  button.append(Object.assign(hud.ownerDocument.createElement("i"), { className: icon }));
  button.addEventListener("click", () => run(button));
  (hud.querySelector(".col.left") ?? hud).append(button);
  return button;
}

/** A figure's token HUD can mark it as in cover and, for the GM, edit the profiles of all that are selected. */
export function addHudButtons(token: TokenDocument.Implementation, hud: HTMLElement): void {
  const { running, figure } = figureOfToken(token) ?? {};
  if (!running || !figure?.living || !figure.mine) return;
  const show = (button: HTMLElement, cover: boolean): void => {
    button.classList.toggle("active", cover);
    button.ariaPressed = String(cover);
  };
  const toggle = addButton(hud, "DOMINOES.skirmish.inCover", "fa-solid fa-shield-halved", async (button) => {
    const cover = button.ariaPressed !== "true";
    if (await running.send({ do: "cover", figure: figure.id, cover })) show(button, cover);
  });
  show(toggle, figure.cover);
  if (!game.user.isGM) return;
  addButton(hud, "DOMINOES.skirmish.profiles.title", "fa-solid fa-sliders", () =>
    showProfiles([...new Set([token, ...selectedTokens()])]),
  );
}
