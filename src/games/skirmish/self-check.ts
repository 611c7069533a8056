import { positionOf } from "../../foundry/encounter/displace.ts";
import { playersOf } from "../../foundry/encounter/sides.ts";
import { PINNED, setStatus } from "../../foundry/statuses.ts";
import { t } from "../../foundry/text.ts";
import { expectSame, Skipped, type Checks } from "../../foundry/trial/expect.ts";
import { A, B, E, F, FIGURES, onMove, stageEncounter, stageScene, tokenOf } from "../../foundry/trial/scratch.ts";
import { expectFollowed, first, LEFT, RIGHT, Trial } from "../../foundry/trial/trial.ts";
import type { Side } from "../../rules/side.ts";
import { skirmishAdapter } from "./adapter.ts";
import { lead } from "./documents/moves.ts";

type Token = TokenDocument.Implementation;

function skirmishSetup(): { sides: Side[]; figures: { id: string; name: string; side: string }[] } {
  return { sides: [LEFT, RIGHT], figures: FIGURES.map(({ id, name, side }) => ({ id, name, side })) };
}

async function movement(): Promise<void> {
  await stageScene();
  const token = tokenOf(A);
  const asked: unknown[] = [];
  onMove("preMoveToken", (_token, { passed }) => {
    const end = passed.waypoints.at(-1);
    asked.push([end?.x, end?.y]);
    return asked.length === 1;
  });
  await lead(token, [{ x: 400, y: 200 }]);
  await lead(token, [{ x: 600, y: 200 }]);
  const { x, rotation } = positionOf(token);
  const both = [
    [400, 200],
    [600, 200],
  ];
  expectSame({ asked, x, rotation }, { asked: both, x: 400, rotation: 0 });
}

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
    rows: namesOf(({ id }) => id && combat.combatants.get(id)?.isDefeated),
  };
}

/** Both sides share the placeholder, so it is lent token by token until one player sits on both. */
async function ownership(): Promise<void> {
  const player = game.users.find((user) => !user.isGM)?.id;
  if (!player) throw new Skipped(t("DOMINOES.selfCheck.noPlayer"));
  const users = [player];
  const setup = { ...skirmishSetup(), sides: [{ ...LEFT, users }, RIGHT] };
  const trial = await Trial.begin(skirmishAdapter, await stageEncounter(), setup);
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

async function statuses(): Promise<void> {
  const combat = await stageEncounter();
  const trial = await Trial.begin(skirmishAdapter, combat, skirmishSetup());
  await trial.send({ do: "overrule", figure: E, status: "killed" });
  await trial.settled();
  expectSame(dead(combat), { tokens: ["E"], rows: ["E"] });
  await trial.send({ do: "overrule", figure: E, status: "standing" });
  await trial.settled();
  expectSame(dead(combat), { tokens: [], rows: [] });
}

async function pin(): Promise<void> {
  const trial = await Trial.begin(skirmishAdapter, await stageEncounter(), skirmishSetup());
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

async function rematch(): Promise<void> {
  const { DEFEATED } = CONFIG.specialStatusEffects;
  const old = await Trial.begin(skirmishAdapter, await stageEncounter(), skirmishSetup());
  await old.send({ do: "overrule", figure: B, status: "pinned" });
  await old.send({ do: "overrule", figure: E, status: "killed" });
  await old.endCombat();
  const combat = await stageEncounter();
  // Set-up reads who is down from the tokens, and stands them up if the GM says so.
  expectSame({ pinned: withStatus(PINNED), dead: withStatus(DEFEATED) }, { pinned: [], dead: ["E"] });
  const { actor } = tokenOf(E);
  if (actor) await setStatus(actor, DEFEATED, false);

  const trial = await Trial.begin(skirmishAdapter, combat, skirmishSetup());
  await trial.settled();
  const { figures, phase } = trial.running.view;
  const standing = figures.filter(({ status }) => status === "standing").length;
  expectSame({ phase, standing, ...dead(combat) }, { phase: "action", standing: 6, tokens: [], rows: [] });
}

async function shortSkirmish(): Promise<void> {
  const trial = await Trial.begin(skirmishAdapter, await stageEncounter(), skirmishSetup());
  const { running } = trial;
  const turn = 1;
  const target = first(running.view.targets);
  await trial.send({ do: "aim", turn, figure: first(running.view.pickable), aims: 0, target });
  await trial.send({ do: "aim", turn, figure: target, aims: 0, target: first(running.view.targets) });
  await trial.send({ do: "cover", figure: B, cover: true });
  await trial.send({ do: "undo", entry: running.reading.head.seq });
  await expectFollowed(trial, 28);
  await trial.send({ do: "hold", turn, side: LEFT.id, hold: true });
  await trial.send({ do: "hold", turn, side: RIGHT.id, hold: true });
  await trial.send({ do: "reveal", turn });
  await trial.send({ do: "end", winners: [LEFT.id] });
  await expectFollowed(trial, 28);
}

export const checks: Checks = { movement, ownership, statuses, pin, skirmish: shortSkirmish, rematch };
