import { LIMITS } from "../../../rules/limits.ts";
import type { Command } from "../../../rules/skirmish/commands.ts";
import { withSheets } from "../../../rules/skirmish/hit-points.ts";
import type { Seat } from "../../../rules/skirmish/state.ts";
import { admit, survey as surveyMap, type Latecomer, type Sighting } from "../../../rules/skirmish/survey.ts";
import { characterOwners } from "../../../foundry/encounter/loans.ts";
import { pieceOf } from "../../../foundry/encounter/pieces.ts";
import { isHidden } from "../../../foundry/names.ts";
import { likelySide, newSide } from "../../../foundry/encounter/sides.ts";
import { notify, t } from "../../../foundry/text.ts";
import { markedDefeated } from "./marked-defeated.ts";
import { placeOfToken } from "./footprint.ts";
import { combatantOf, tokenOf, type RefereedSkirmish } from "./figures.ts";
import { accountsOf } from "./hit-points.ts";
import { isUnderway } from "./moves.ts";
import { recruit } from "./profiles.ts";

type Token = TokenDocument.Implementation;

/** A combatant that has a token. */
interface Standing {
  id: string;
  token: Token;
  combatant: Combatant.Implementation;
}

/** The map is read again at every change, and the GM hears of each of these once. */
const turnedAway = new WeakSet<Combatant.Implementation>();

function turnAway(running: RefereedSkirmish, ids: string[], why: string, limit = 0): void {
  const fresh = ids.flatMap((id) => combatantOf(running, id) ?? []).filter((each) => !turnedAway.has(each));
  for (const combatant of fresh) turnedAway.add(combatant);
  const names = t.list(fresh.flatMap(({ name }) => name ?? []));
  if (fresh.length) notify(t(why, { names, limit }), "warn");
}

function sighting({ id, token, combatant }: Standing, undone: boolean): Sighting {
  const name = combatant.name?.slice(0, LIMITS.name);
  const place = isUnderway(token) ? undefined : placeOfToken(token);
  const owners = characterOwners(token);
  return { id, name, place, owners, hidden: isHidden(combatant), defeated: markedDefeated(combatant, undone) };
}

/** Gives each its side. A side that is made for one is there for the next. */
function seatLatecomers(running: RefereedSkirmish, newcomers: Standing[]): Latecomer[] {
  if (!newcomers.length) return [];
  const sides: Seat[] = [...running.state.sides];
  const members = running.state.figures.map(({ id, side }) => ({ side, token: tokenOf(running, id) }));
  const tokensOf = ({ id }: Seat): (Token | undefined)[] =>
    members.filter(({ side }) => side === id).map(({ token }) => token);
  return newcomers.map(({ id, token }) => {
    const side = likelySide(token, sides, tokensOf) ?? newSide([token], sides);
    if (!sides.includes(side)) sides.push(side);
    members.push({ side: side.id, token });
    const place = running.state.map && placeOfToken(token);
    return { figure: { ...recruit(id, token, side.id), ...(place && { place }) }, side };
  });
}

/** The combatants that are new to a running game, but for those whose tokens already play. */
function newcomersAmong(standing: Standing[], running: RefereedSkirmish): Standing[] {
  const strangers = running.inPlay ? standing.filter(({ id }) => !running.pieces.has(id)) : [];
  const taken = strangers.filter(({ token }) => pieceOf(token));
  const takenIds = taken.map(({ id }) => id);
  turnAway(running, takenIds, "DOMINOES.skirmish.latecomer.playing");
  return strangers.filter(({ id }) => !takenIds.includes(id));
}

/** The command that copies changes from the map and the sheets, if there are any. */
export function survey(running: RefereedSkirmish): Command | null {
  if (!running.combat) return null;
  const undone = !!running.entries.at(-1)?.undoes;
  const standing = running.combat.combatants.contents.flatMap((combatant) => {
    const { id, token } = combatant;
    return id && token ? { id, token, combatant } : [];
  });
  const sightings = {
    present: standing.map((each) => sighting(each, undone)),
    latecomers: seatLatecomers(running, newcomersAmong(standing, running)),
    undone,
  };
  const { refused } = admit(running.state, sightings);
  turnAway(running, refused.figures, "DOMINOES.skirmish.latecomer.tooManyFigures", LIMITS.figures);
  turnAway(running, refused.sides, "DOMINOES.skirmish.latecomer.tooManySides", LIMITS.sides);
  const onMap = surveyMap(running.state, sightings);
  const upkeep = onMap?.do === "upkeep" ? onMap : { do: "upkeep" as const, ...(undone && { again: true }) };
  return withSheets(upkeep, running.state.options, accountsOf(running)) ?? onMap;
}
