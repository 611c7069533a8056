import type { SkirmishTypes } from "../../../rules/skirmish/game.ts";
import type { GameAdapter } from "../../../foundry/adapter.ts";
import { playersOf } from "../../../foundry/encounter/sides.ts";
import { PINNED, setStatus } from "../../../foundry/statuses.ts";
import { t } from "../../../foundry/text.ts";
import { expectSame, Skipped } from "../expect.ts";
import { A, B, E, F, FIGURES, stageEncounter, tokenOf } from "../scratch.ts";
import { LEFT, RIGHT, skirmishSetup, Trial } from "../trial.ts";

type Token = TokenDocument.Implementation;
type Skirmish = GameAdapter<SkirmishTypes>;

function namesOf(test: (token: Token) => unknown): string[] {
  return FIGURES.filter(({ id }) => test(tokenOf(id))).map(({ name }) => name);
}

function withStatus(status: string): string[] {
  return namesOf(({ actor }) => actor?.statuses.has(status));
}

/** Who has the skull on the map, and who in the tracker. */
function dead(combat: Combat.Implementation): { tokens: string[]; rows: string[] } {
  return {
    tokens: withStatus(CONFIG.specialStatusEffects.DEFEATED),
    rows: namesOf(({ id }) => combat.combatants.get(id ?? "")?.isDefeated),
  };
}

/** Both sides share the placeholder, so it is lent token by token until one player sits on both. */
export async function ownership(adapter: Skirmish): Promise<void> {
  const player = game.users.find((user) => !user.isGM)?.id;
  if (!player) throw new Skipped(t("DOMINOES.selfCheck.noPlayer"));
  const users = [player];
  const setup = { ...skirmishSetup(), sides: [{ ...LEFT, users }, RIGHT] };
  const trial = await Trial.begin(adapter, await stageEncounter(), setup);
  const owned = async (): Promise<string[]> => {
    await trial.settled();
    return namesOf((token) => playersOf(token).includes(player));
  };
  const oneSide = await owned();
  await trial.send({ do: "side", side: { ...RIGHT, users } });
  const bothSides = await owned();
  await trial.send({ do: "close" });
  const afterwards = await owned();
  expectSame(
    { oneSide, bothSides, afterwards, width: tokenOf(F).width },
    { oneSide: ["A", "B", "C"], bothSides: ["A", "B", "C", "D", "E", "F"], afterwards: [], width: 2 },
  );
}

export async function statuses(adapter: Skirmish): Promise<void> {
  const combat = await stageEncounter();
  const trial = await Trial.begin(adapter, combat, skirmishSetup());
  await trial.send({ do: "overrule", figure: E, status: "killed" });
  await trial.settled();
  expectSame(dead(combat), { tokens: ["E"], rows: ["E"] });
  await trial.send({ do: "overrule", figure: E, status: "standing" });
  await trial.settled();
  expectSame(dead(combat), { tokens: [], rows: [] });
}

export async function pin(adapter: Skirmish): Promise<void> {
  const trial = await Trial.begin(adapter, await stageEncounter(), skirmishSetup());
  await trial.send({ do: "overrule", figure: B, status: "pinned" });
  await trial.settled();
  // This also shows that the pin has not spoiled other effects, as a status with no id does under dnd5e.
  const effects = await tokenOf(A).actor?.createEmbeddedDocuments("ActiveEffect", [{ name: t("DOMINOES.title") }]);
  const pinned = withStatus(PINNED);
  if (!effects?.length && !pinned.length) throw new Skipped(t("DOMINOES.selfCheck.noEffects"));
  expectSame(pinned, ["B"]);
  await trial.send({ do: "overrule", figure: B, status: "standing" });
  await trial.settled();
  expectSame(withStatus(PINNED), []);
}

export async function rematch(adapter: Skirmish): Promise<void> {
  const { DEFEATED } = CONFIG.specialStatusEffects;
  const old = await Trial.begin(adapter, await stageEncounter(), skirmishSetup());
  await old.send({ do: "overrule", figure: B, status: "pinned" });
  await old.send({ do: "overrule", figure: E, status: "killed" });
  await old.endCombat();
  const combat = await stageEncounter();
  // Set-up reads who is down from the tokens, and stands them up if the GM says so.
  expectSame({ pinned: withStatus(PINNED), dead: withStatus(DEFEATED) }, { pinned: [], dead: ["E"] });
  const { actor } = tokenOf(E);
  if (actor) await setStatus(actor, DEFEATED, false);

  const trial = await Trial.begin(adapter, combat, skirmishSetup());
  await trial.settled();
  const { figures, phase } = trial.running.view;
  const standing = figures.filter(({ status }) => status === "standing").length;
  expectSame({ phase, standing, ...dead(combat) }, { phase: "action", standing: 6, tokens: [], rows: [] });
}
