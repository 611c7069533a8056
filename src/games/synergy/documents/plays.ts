import type { Play } from "../../../api-types.ts";
import { viewer } from "../../../foundry/settings.ts";
import type { Entry } from "../../../referee/stored.ts";
import { isRoll } from "../../../rules/synergy/events.ts";
import type { Synergy } from "../../../rules/synergy/outline.ts";
import { mayRead } from "../../../rules/synergy/privacy.ts";
import { openRoll } from "../../../rules/synergy/secrets.ts";
import { rollerOf, type Rolled } from "../words.ts";

/** A roll as the API and its hook give it. */
export function playOf(rolled: Rolled, kind: Play["kind"], user: string): Play {
  const { tile, natural, synergy, modifier, total, outcome, link, label = "" } = rolled;
  return { kind, user, tile, host: link?.host ?? null, natural, synergy, modifier, total, outcome, label };
}

/** The rolls of an entry that this user may know. */
export function playsIn({ events, by }: Entry<Synergy>): Play[] {
  return events.filter(isRoll).flatMap((event) => {
    const roller = rollerOf(event, by);
    if (!mayRead(event, roller, viewer())) return [];
    return playOf(openRoll(event), event.type === "played" ? "play" : "shatter", roller);
  });
}
