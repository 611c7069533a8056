import { flagOf } from "../../foundry/compat.ts";
import { exportRecord, saveJson, writeReport } from "../../foundry/records.ts";
import { discard, removeEverything } from "./removal.ts";
import type { RunningGame, TableHost } from "../../foundry/running-game.ts";
import { allGames, unreadable } from "../../foundry/registry.ts";
import { notify, t, templatePath } from "../../foundry/text.ts";
import { confirmed } from "../../ui/shared/confirm.ts";
import { DominoesWindow, type Actions } from "../../ui/shared/window.ts";

function rowOf(host: TableHost): object {
  return { uuid: host.uuid, name: host.documentName === "Combat" ? host.scene?.name : host.name };
}

function onGame(run: (running: RunningGame) => unknown): Actions[string] {
  return ({ uuid }) => Promise.all(allGames().map((running) => running.host.uuid === uuid && run(running)));
}

function onUnreadable(run: (host: TableHost) => unknown): Actions[string] {
  return ({ uuid }) => Promise.all([...unreadable().keys()].map((host) => host.uuid === uuid && run(host)));
}

function sure(action: string): Promise<boolean> {
  return confirmed(`DOMINOES.savedGames.${action}.title`, t(`DOMINOES.savedGames.${action}.question`));
}

class SavedGamesWindow extends DominoesWindow {
  static override DEFAULT_OPTIONS = {
    id: "dominoes-saved-games",
    window: { title: "DOMINOES.savedGames.open" },
    position: { width: 560 },
  };
  static override PARTS = { games: { template: templatePath("saved-games/games"), scrollable: [".dominoes-rows"] } };

  protected override readonly actions: Actions = {
    record: onGame(exportRecord),
    report: onGame(writeReport),
    stored: onUnreadable((host) => saveJson(flagOf(host, "table"), `stored-${host.id}`)),
    discard: onUnreadable(async (host) => (await sure("discard")) && discard(host)),
    async remove() {
      if (!(await sure("remove"))) return;
      await removeEverything();
      notify(t("DOMINOES.savedGames.remove.done"));
    },
  };

  protected context(): object {
    return {
      faults: [...unreadable()].map(([host, { refused, data }]) => ({ ...rowOf(host), why: t(refused, data) })),
      games: allGames().map(({ host, open, adapter }) => ({ ...rowOf(host), open, game: adapter.game.name })),
    };
  }
}

export const savedGames = new SavedGamesWindow();
