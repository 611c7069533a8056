import * as v from "valibot";

const toldSchema = v.pipe(v.string(), v.parseJson(), v.object({ stakes: v.number(), text: v.string() }));

/** The text of the level that the stakes stand at, which is the only one that players can read. */
export function atStake(stakes: number): string | undefined {
  const { success, output: told } = v.safeParse(toldSchema, game.settings.get("dominoes", "synergyAtStake"));
  return success && told.stakes === stakes ? told.text : undefined;
}

export async function tellAtStake(stakes: number, text: string | undefined): Promise<void> {
  const told = text ? JSON.stringify({ stakes, text }) : "";
  if (told !== game.settings.get("dominoes", "synergyAtStake")) {
    await game.settings.set("dominoes", "synergyAtStake", told);
  }
}
