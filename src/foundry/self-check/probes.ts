import { TrackerSteps } from "../../referee/lane/tracker.ts";
import type { TrackerPlan } from "../../rules/game.ts";
import { flagOf, moduleSocket, turnStarts, writeFlags } from "../gaps.ts";
import { lead } from "../skirmish/moves.ts";
import { DominoDie } from "../synergy/die.ts";
import { CHANNEL, tab } from "../tab.ts";
import { trackerPort } from "../tracker.ts";
import { leftovers, listen, privately, scratchStacks, stops } from "./scratch.ts";

/**
 * Tries something on the scratch encounter, with the `given` of its row in assets/self-check.json. It returns a
 * function that says what is to be seen now, or nothing if it cannot be tried.
 */
export type Probe = (combat: Combat.Implementation, given: never) => Promise<(() => unknown) | undefined>;

export const PROBES: Record<string, Probe> = {
  async turnOrder(combat, plans: TrackerPlan[]) {
    const started = turnStarts(combat);
    const steps = new TrackerSteps({ ...trackerPort(combat), disobeyed: () => started.push("disobeyed") });
    for (const plan of plans) {
      steps.note(plan);
      for (const write of steps.writes()) await write;
    }
    return () => ({ started, current: combat.combatant?.name });
  },

  members: async (_combat, paths: string[]) => () =>
    paths.filter((path) => !path.split(".").reduce((owner, key) => Reflect.get(owner ?? {}, key), globalThis)),

  async writes(combat) {
    const seen: unknown[] = [];
    listen("updateCombat", (updated) => updated === combat && seen.push(structuredClone(flagOf(combat, "probe"))));
    await writeFlags(combat, { probe: { kept: '{"a.b":1}', gone: 1 } });
    await Promise.all([
      writeFlags(combat, { "probe.list": [1, 2] }, ["probe.gone"]),
      writeFlags(combat, { "probe.list": [3] }),
    ]);
    // The referee counts on the hook having run by the time that a write resolves.
    const inTime = [...seen];
    return () => inTime;
  },

  async socket() {
    if (!game.users.some((user) => user.active && !user.isSelf)) return;
    let heard: object | undefined;
    const sent = tab.now();
    const hear = (answer: unknown, sender: string): void => {
      if (!Array.isArray(answer)) return;
      const [time, journals] = answer as [number, number];
      heard = {
        senderKnown: game.users.has(sender),
        clocksAgree: time > sent - 1_000 && time < tab.now() + 1_000,
        getsAll: journals === game.journal.size,
      };
    };
    moduleSocket().on(CHANNEL, hear);
    stops.push(() => moduleSocket().off(CHANNEL, hear));
    moduleSocket().emit(CHANNEL, "self-check");
    return () => heard;
  },

  async movement(combat, id: string) {
    const token = combat.combatants.get(id)?.token;
    const asked: unknown[] = [];
    listen("preMoveToken", (moved, { passed }: TokenDocument.MovementOperation) => {
      const end = passed.waypoints.at(-1);
      return moved !== token || asked.push([end?.x, end?.y]) === 1;
    });
    for (const x of [400, 600]) if (token) await lead(token, [{ x, y: 200 }]);
    return () => ({ asked, x: token?._source.x, rotation: token?._source.rotation });
  },

  async markup(_combat, content: string) {
    const message = await ChatMessage.implementation.create({ content, ...privately() });
    return () =>
      new DOMParser()
        .parseFromString(message?.content ?? "", "text/html")
        .body.firstElementChild?.getAttributeNames()
        .sort();
  },

  async die() {
    const roll = await new Roll(`1d${DominoDie.DENOMINATION}`).evaluate();
    const [die] = Roll.fromJSON(JSON.stringify(roll)).terms;
    // This is how a tile is carried into a roll from a dnd5e sheet.
    const preset = new Roll("1d20");
    preset.dice[0]?.results.push({ result: 0, active: true });
    await preset.evaluate();
    return () => ({ revived: die instanceof DominoDie && die.total === roll.total, preset: preset.total });
  },
};

export function litter(): string[] {
  return [
    ...leftovers().map(({ uuid }) => uuid),
    ...scratchStacks()
      .list()
      .map(({ key }) => key),
  ];
}
