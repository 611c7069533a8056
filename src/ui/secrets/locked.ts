import type { RunningGame } from "../../foundry/running-game.ts";
import { t } from "../../foundry/text.ts";
import type { LockedPart } from "../../referee/secrets/standing.ts";
import { briefingPart } from "../../rules/secrecy.ts";
import { announce } from "../shared/announce.ts";
import { decline, isDeclined } from "./declined.ts";

interface LockedRow {
  side: string;
  /** The side's name. */
  name: string;
  what: string;
  remedy: string;
  mayStartAfresh: boolean;
}

/** For `secrets/notice`. */
export interface LockedContext {
  rows: LockedRow[];
  /** A key would help, so this is not all damage. */
  keyless: boolean;
  seeking: boolean;
  /** It holds the game up, and so cannot be put away. */
  blocking: boolean;
  gm: boolean;
}

function whatOf({ name: side, briefing, damaged }: LockedPart): string {
  if (damaged) return t(briefing ? "DOMINOES.secrets.briefingChanged" : "DOMINOES.secrets.changed", { side });
  return t(briefing ? "DOMINOES.secrets.briefingLocked" : "DOMINOES.secrets.locked", { side });
}

function remedyOf({ damaged, holders }: LockedPart, blocking: boolean): string {
  if (damaged && !blocking) return "";
  if (damaged) return t(game.user.isGM ? "DOMINOES.secrets.remedy.backup" : "DOMINOES.secrets.remedy.askGm");
  const names = holders.flatMap((id) => game.users.get(id)?.name ?? []);
  if (!names.length) return t("DOMINOES.secrets.remedy.nobody");
  return t("DOMINOES.secrets.remedy.holders", { users: t.list(names, "or") });
}

function rowOf(part: LockedPart, inPlay: boolean): LockedRow {
  const { side, name } = part;
  const blocking = part.needed && inPlay;
  return {
    side,
    name,
    what: whatOf(part),
    remedy: remedyOf(part, blocking),
    mayStartAfresh: blocking && game.user.isGM,
  };
}

/** A side that holds no tiles has lost nothing. Its briefing is mentioned only if the rest of its secrets are open. */
function worthTelling(parts: LockedPart[]): LockedPart[] {
  const stuck = new Set(parts.filter(({ needed }) => needed).map(({ side }) => side));
  return parts.filter(({ side, needed, briefing }) => needed || (briefing && !stuck.has(side)));
}

function nameOf({ side, briefing }: LockedPart): string {
  return briefing ? briefingPart(side) : side;
}

/** Decides what a bar says of secrets that this browser cannot open. */
export class LockedNotice {
  /** What is on show stays there while its key is asked for again. Anything else waits for the asking to end. */
  #shown = { game: "", parts: new Set<string>() };

  of({ id, secrets, inPlay }: RunningGame): LockedContext | null {
    const { seeking } = secrets;
    const isNew = (part: LockedPart): boolean => this.#shown.game !== id || !this.#shown.parts.has(nameOf(part));
    const parts = worthTelling(secrets.locked)
      .filter(({ briefing }) => inPlay || !briefing)
      .filter((part) => !seeking || !isNew(part))
      .filter((part) => (part.needed && inPlay) || !isDeclined(id, nameOf(part)));
    for (const part of parts.filter(isNew)) announce(whatOf(part));
    this.#shown = { game: id, parts: new Set(parts.map(nameOf)) };
    if (!parts.length) return null;
    return {
      rows: parts.map((part) => rowOf(part, inPlay)),
      keyless: parts.some(({ damaged }) => !damaged),
      seeking,
      blocking: inPlay && parts.some(({ needed }) => needed),
      gm: game.user.isGM,
    };
  }

  dismiss(): void {
    for (const name of this.#shown.parts) decline(this.#shown.game, name);
  }
}
