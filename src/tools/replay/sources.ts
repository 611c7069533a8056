import * as v from "valibot";
import { gameWithKeys, listGames, type ListedGame } from "../../foundry/game-list.ts";
import { entryOf } from "../../foundry/store/journal-store.ts";
import { t } from "../../foundry/text.ts";
import { isRefusal, refuse, type Refusal } from "../../rules/game.ts";
import { describeIssue } from "../../rules/limits.ts";
import { decode, tooLarge } from "../../rules/records/file.ts";
import { canBeFilmed, filmOf } from "../../rules/records/film.ts";
import { invalidRecord } from "../../rules/records/frames.ts";
import type { Film } from "../../rules/records/picture.ts";

/** A record, and where it came from. A file has no `id`. */
export interface Source {
  id?: string;
  name: string;
  record: unknown;
}

function nameOf({ id, game }: Pick<ListedGame, "id" | "game">): string {
  return entryOf(id)?.name ?? t(`DOMINOES.games.${game}.name`);
}

/** Newest first. Games of one name are numbered in the order in which they were played. */
export function gamesToWatch(): { id: string; name: string }[] {
  const games = listGames().filter((each) => canBeFilmed(each.game) && (game.user.isGM || !each.inPlay));
  const names = games.map(nameOf);
  const listed = games.map((running, index) => {
    const name = nameOf(running);
    const number = names.slice(0, index + 1).filter((each) => each === name).length;
    return { id: running.id, name: number > 1 ? t("DOMINOES.replay.namesake", { name, number }) : name };
  });
  return listed.toReversed();
}

export async function sourceOfGame(id: string): Promise<Source | Refusal> {
  const running = await gameWithKeys(id);
  if (!running) return refuse("DOMINOES.replay.refusal.gone");
  const record = running.recordToWatch();
  return isRefusal(record) ? record : { id, name: nameOf({ id, game: running.rules.name }), record };
}

async function bytesOf(file: File): Promise<Uint8Array | Refusal> {
  try {
    return tooLarge(file.size) ?? new Uint8Array(await file.arrayBuffer());
  } catch (error) {
    return refuse("DOMINOES.files.unreadable", { cause: String(error) });
  }
}

export async function sourceOfFile(file: File): Promise<Source | Refusal> {
  const bytes = await bytesOf(file);
  const text = isRefusal(bytes) ? bytes : decode(bytes);
  if (isRefusal(text)) return text;
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  return json.success ? { name: file.name, record: json.output } : invalidRecord(describeIssue(json.issues));
}

/** A game that was kept without positions was also kept without a note of who was hidden at each step. */
export function filmFor({ id, record }: Source, gm: boolean): Film | Refusal {
  const film = filmOf(record, { gm, say: t });
  if (isRefusal(film) || film.drawn || !id || gm) return film;
  return refuse("DOMINOES.replay.refusal.unsure");
}
