import { flagOf } from "../../foundry/flags.ts";
import { checkPastGames, gameWithKeys, listGames } from "../../foundry/game-list.ts";
import { downloadReport, exportRecord, saveJson, writeReport } from "../../foundry/records.ts";
import { discard, removeEverything } from "./removal.ts";
import type { RunningGame } from "../../foundry/running-game.ts";
import { entryOf } from "../../foundry/store/journal-store.ts";
import type { Holder } from "../../foundry/store/old-homes.ts";
import { unreadable } from "../../foundry/registry.ts";
import { notify, report, t, templatePath } from "../../foundry/text.ts";
import { canBeFilmed } from "../../rules/records/film.ts";
import { pickRecoveryFile, saveRecoveryFile } from "../../ui/secrets/recovery.ts";
import { confirmed } from "../../ui/shared/confirm.ts";
import { DominoesWindow, type Actions } from "../../ui/shared/window.ts";

interface SavedGamesContext {
  faults: { uuid: string; name?: string; why: string }[];
  games: { id: string; name?: string; inPlay: boolean; game: string; wargame: boolean }[];
}

function nameOf(holder: Holder): string | undefined {
  return holder.documentName === "Combat" ? holder.scene?.name : holder.name;
}

function onGame(run: (running: RunningGame) => unknown): Actions[string] {
  return async ({ id = "" }) => {
    const running = await gameWithKeys(id);
    return running && run(running);
  };
}

function onUnreadable(run: (holder: Holder) => unknown): Actions[string] {
  return ({ uuid }) => {
    const holder = [...unreadable.keys()].find((each) => each.uuid === uuid);
    return holder && run(holder);
  };
}

function sure(action: string): Promise<boolean> {
  return confirmed(`DOMINOES.savedGames.${action}.title`, t(`DOMINOES.savedGames.${action}.question`));
}

class SavedGamesWindow extends DominoesWindow {
  static override DEFAULT_OPTIONS = {
    id: "dominoes-saved-games",
    window: { title: "DOMINOES.savedGames.open" },
    position: { width: 720 },
  };
  static override PARTS = {
    games: {
      template: templatePath("saved-games/games"),
      templates: [templatePath("secrets/file-buttons")],
      scrollable: [".dominoes-rows"],
    },
  };

  protected override readonly actions: Actions = {
    record: onGame(exportRecord),
    report: onGame(writeReport),
    download: onGame(downloadReport),
    saveKeys: saveRecoveryFile,
    loadKeys: (_data, button) => pickRecoveryFile(button),
    stored: onUnreadable((holder) => saveJson(flagOf(holder, "table"), `stored-${holder.id}`)),
    discard: onUnreadable(async (holder) => {
      if (await sure("discard")) await discard(holder);
    }),
    async remove() {
      if (!(await sure("remove"))) return;
      await removeEverything();
      notify(t("DOMINOES.savedGames.remove.done"));
    },
  };

  protected override watch(): (() => void)[] {
    let isOpen = true;
    checkPastGames(() => isOpen).catch(report);
    const stop = (): void => {
      isOpen = false;
    };
    return [stop];
  }

  protected context(): SavedGamesContext {
    const faults = [...unreadable].map(([holder, { refused, data }]) => ({
      uuid: holder.uuid,
      name: nameOf(holder),
      why: t(refused, data),
    }));
    const games = listGames().map(({ id, inPlay, game, combat }) => {
      const holder = combat ?? entryOf(id);
      return { id, name: holder && nameOf(holder), inPlay, game, wargame: canBeFilmed(game) };
    });
    return { faults, games };
  }
}

export const savedGames = new SavedGamesWindow();
