/** Sides with one `team` are allies. A side with none is in the team that has its id. */
export interface Ally {
  id: string;
  name: string;
  team?: unknown;
}

export interface AllianceChoice {
  /** What the side's `team` becomes. No other side has to change. */
  team: string;
  /** The names of those that it would be allied with. */
  allies: string[];
  chosen: boolean;
}

function teamOf({ id, team }: Ally): string {
  return typeof team === "string" && team ? team : id;
}

/** To stand alone, and then each alliance that a side could join while someone is left to fight. */
export function allianceChoices(side: Ally, sides: Ally[]): AllianceChoice[] {
  const others = sides.filter(({ id }) => id !== side.id);
  const teams = new Set(others.map(teamOf));
  const own = teamOf(side);
  let alone = side.id;
  while (teams.has(alone)) alone += "+";
  const open = [...teams].filter((team) => team === own || teams.size > 1);
  return [
    { team: alone === side.id ? "" : alone, allies: [], chosen: !teams.has(own) },
    ...open.map((team) => ({
      team,
      allies: others.filter((other) => teamOf(other) === team).map(({ name }) => name),
      chosen: team === own,
    })),
  ];
}

/** Ends the alliances that have no enemy left. */
export function settleAlliances(sides: (Ally & { tokens: string[] })[]): void {
  const fielded = sides.filter(({ tokens }) => tokens.length);
  if (new Set(fielded.map(teamOf)).size > 1) return;
  for (const side of sides) delete side.team;
}
