import { renderTemplate } from "../foundry/text.ts";
import { gameNamed, type GameUi } from "./game-ui.ts";

export interface Launcher {
  name: string;
  icon: string;
  label: string;
}

export function launcher({ outline, icon }: GameUi): Launcher {
  const { name } = outline;
  return { name, icon, label: `DOMINOES.games.${name}.name` };
}

export function viewedCombat(): Combat.Implementation | null {
  return ui.combat?.viewed ?? null;
}

/** One button for each game among the token tools. */
export function addTools(
  controls: Record<string, foundry.applications.ui.SceneControls.Control>,
  games: GameUi[],
): void {
  const tools = controls.tokens?.tools;
  if (!tools) return;
  for (const each of games) {
    const { name, icon } = launcher(each);
    tools[`dominoes-${name}`] = {
      name: `dominoes-${name}`,
      title: `DOMINOES.games.${name}.open`,
      order: Object.keys(tools).length + 10,
      icon,
      button: true,
      onChange: () => each.open(viewedCombat()),
    };
  }
}

/** Makes every `data-dominoes-open` on a page open its game, an encounter or the gallery, ahead of whatever Foundry would do with the click. */
export function listenForLaunches(page: Document, games: GameUi[], openGallery: () => void): void {
  const launch = (event: MouseEvent): void => {
    const name = (event.target as Element).closest("[data-dominoes-open]")?.getAttribute("data-dominoes-open");
    const chosen = gameNamed(games, name);
    if (!chosen && name !== "scenarios" && name !== "encounter") return;
    event.stopPropagation();
    if (chosen) chosen.open(viewedCombat());
    else if (name === "scenarios") openGallery();
    else games.forEach((each) => each.openEncounter?.(viewedCombat()));
  };
  page.addEventListener("click", launch, { capture: true });
}

/** The token tools do nothing while no scene is in view, so the cards tab has the same buttons. */
export async function addLaunchers(directory: HTMLElement, games: GameUi[]): Promise<void> {
  const html = await renderTemplate("launchers", { games: games.map(launcher), isGM: game.user.isGM });
  directory.querySelector(".dominoes-launchers")?.remove();
  (directory.querySelector(".directory-footer") ?? directory).insertAdjacentHTML("beforeend", html);
}
