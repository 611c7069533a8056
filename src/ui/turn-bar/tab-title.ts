import { t } from "../../foundry/text.ts";
import type { GameName } from "../../rules/game.ts";

const waiting = new Set<GameName>();

/** Heads the tab's title with "Your go" for as long as any game waits on this user. */
export function showGoInTitle(name: GameName, due: boolean): void {
  if (due) waiting.add(name);
  else waiting.delete(name);
  const mark = `${t("DOMINOES.bar.yourGo")} · `;
  const { title } = document;
  const marked = title.startsWith(mark);
  if (waiting.size && !marked) document.title = mark + title;
  else if (!waiting.size && marked) document.title = title.slice(mark.length);
}
