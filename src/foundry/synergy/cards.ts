import type { Card } from "../../referee/ports.ts";
import type { Entry } from "../../referee/stored.ts";
import type { EventOf, SynergyEvent } from "../../rules/synergy/events.ts";
import type { Synergy } from "../../rules/synergy/game.ts";
import type { Score, Speaker } from "../../rules/synergy/state.ts";
import { ends, isSpinner, turned, type Tile } from "../../rules/tiles/tile.ts";
import type { CardContent } from "../chat.ts";
import { renderTemplate, t } from "../text.ts";
import { publicName } from "./speakers.ts";

/** A play, a shatter or a sample. */
export type Rolled = Score & { tile: Tile; modifier: number; label?: string; speaker?: Speaker } & Partial<
    Pick<EventOf<"played">, "link" | "laid" | "edge" | "passed" | "carry"> &
      Pick<EventOf<"shattered">, "taken" | "orphans">
  >;

/** "2+3, Synergy +6, modifier +2 = 13" */
export function arithmetic({ tile, link, synergy, modifier, total }: Rolled): string {
  const signed = modifier < 0 ? `−${-modifier}` : `+${modifier}`;
  const parts = [
    ends(tile).join("+"),
    link && t("DOMINOES.synergy.sum.synergy", { synergy }),
    modifier && t("DOMINOES.synergy.sum.modifier", { modifier: signed }),
  ];
  return `${parts.filter(Boolean).join(", ")} = ${total}`;
}

/** The two tiles as they meet: the host's matching end on the right, the newcomer's on the left. */
function joint({ tile, link }: Rolled): object {
  if (!link) return { tile };
  const { host, end } = link;
  return {
    host: ends(host)[1] === end ? host : turned(host),
    hostAcross: isSpinner(host),
    tile: ends(tile)[0] === end ? tile : turned(tile),
    across: isSpinner(tile) && !isSpinner(host),
  };
}

/** The roll is made of core terms alone, so that its card still opens with the module off. */
export async function rollCard(rolled: Rolled, user: string): Promise<CardContent> {
  const { tile, natural, synergy, modifier } = rolled;
  const bonus = rolled.link ? ` + ${synergy}[${t("DOMINOES.games.synergy.name")}]` : "";
  const added = modifier ? ` ${modifier < 0 ? "-" : "+"} ${Math.abs(modifier)}` : "";
  const roll = await new Roll(`${natural}[${tile}]${bonus}${added}`).evaluate();
  const { name, speaker, unseen } = publicName(rolled.speaker ?? {}, user);
  const content = await renderTemplate("tray/roll-card", {
    ...rolled,
    ...joint(rolled),
    sum: arithmetic(rolled),
    unseen: unseen && { name, token: unseen, hidden: true },
  });
  return { content, speaker: { ...speaker, alias: name }, rolls: [JSON.stringify(roll)], sound: CONFIG.sounds.dice };
}

function userName(id: string): string {
  return game.users.get(id)?.name ?? "";
}

/** One plain sentence, for cards, screen readers and the report. `by` sent the command. */
export function sentence(event: SynergyEvent, by: string): string {
  switch (event.type) {
    case "played":
    case "shattered": {
      const { name } = publicName(event.speaker ?? {}, "user" in event ? (event.user ?? by) : by);
      const mark = event.outcome === "normal" ? "" : t(`DOMINOES.synergy.outcome.${event.outcome}`);
      const sum = [arithmetic(event), event.label, mark].filter(Boolean).join(", ");
      return t(`DOMINOES.synergy.said.${event.type}`, { name, tile: event.tile, sum });
    }
    case "drew":
    case "returned":
      return t(`DOMINOES.synergy.said.${event.type}`, { name: userName(event.user), tiles: event.tiles.join(", ") });
    case "cascaded":
      return t("DOMINOES.synergy.said.cascaded", {
        grade: t(`DOMINOES.synergy.grade.${event.grade}`),
        text: event.text ?? "",
      });
    case "cleared":
      return t(`DOMINOES.synergy.said.cleared.${event.reason}`, event);
    case "dealt":
      return t("DOMINOES.synergy.said.dealt", { names: event.users.map(userName).join(", ") });
    case "fired":
      return event.tied.flatMap(({ kind, value }) => (kind === "text" ? value : [])).join("\n");
    case "blocked":
      return "";
  }
}

async function noteCard(event: SynergyEvent, by: string): Promise<CardContent> {
  return { content: await renderTemplate("tray/note-card", { ...event, sentence: sentence(event, by) }) };
}

export function cardsFor({ events, seq, by }: Entry<Synergy>): Card<CardContent>[] {
  return events.flatMap((event, index) => {
    const key = `${seq}-${index}`;
    if (event.type === "played") return { key, content: () => rollCard(event, event.user ?? by) };
    if (event.type === "shattered") return { key, content: () => rollCard(event, by) };
    return event.type !== "drew" && sentence(event, by) ? { key, content: () => noteCard(event, by) } : [];
  });
}
