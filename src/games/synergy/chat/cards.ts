import type { ChatCard } from "../../../referee/ports.ts";
import type { Entry } from "../../../referee/stored.ts";
import type { SynergyEvent } from "../../../rules/synergy/events.ts";
import type { Synergy } from "../../../rules/synergy/game.ts";
import { ANYONE } from "../../../rules/synergy/privacy.ts";
import { ends, isSpinner, turned } from "../../../rules/tiles/tile.ts";
import type { CardContent } from "../../../foundry/chat.ts";
import { renderTemplate, t } from "../../../foundry/text.ts";
import { audience } from "../documents/roll-modes.ts";
import { publicName } from "../documents/speakers.ts";
import { arithmetic, rollerOf, rounded, sentence, type Rolled } from "../documents/words.ts";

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
  const { tile, natural, synergy, mode = "public" } = rolled;
  const modifier = rounded(rolled.modifier);
  const bonus = rolled.link ? ` + ${synergy}[${t("DOMINOES.games.synergy.name")}]` : "";
  const added = modifier ? ` ${modifier < 0 ? "-" : "+"} ${Math.abs(modifier)}` : "";
  const roll = await new Roll(`${natural}[${tile}]${bonus}${added}`).evaluate();
  const { name, speaker, unseen } = publicName(rolled, user);
  const content = await renderTemplate("synergy/roll-card", {
    ...rolled,
    ...joint(rolled),
    sum: arithmetic(rolled),
    total: rounded(rolled.total),
    unseen: unseen && { name, token: unseen, hidden: true },
  });
  return {
    content,
    speaker: { ...speaker, alias: name },
    rolls: [JSON.stringify(roll)],
    sound: CONFIG.sounds.dice,
    ...audience(mode, user),
  };
}

async function noteCard(event: SynergyEvent, said: string): Promise<CardContent> {
  return { content: await renderTemplate("synergy/note-card", { ...event, sentence: said }) };
}

export function cardsFor({ events, seq, by }: Entry<Synergy>): ChatCard<CardContent>[] {
  return events.flatMap((event, index) => {
    const key = `${seq}-${index}`;
    if (event.type === "drew") return [];
    if (event.type === "played" || event.type === "shattered") {
      return { key, content: () => rollCard(event, rollerOf(event, by)) };
    }
    const said = sentence(event, by, ANYONE);
    return said ? { key, content: () => noteCard(event, said) } : [];
  });
}
