import * as v from "valibot";
import { moduleSocket } from "../../../foundry/compat.ts";
import { flagOf, writeFlags } from "../../../foundry/flags.ts";
import { CHANNEL, tab } from "../../../foundry/tab.ts";
import { t } from "../../../foundry/text.ts";
import { expectSame, Skipped, until } from "../../../foundry/trial/expect.ts";
import { listen, privately, stageJournal, stops } from "../../../foundry/trial/scratch.ts";

/** What the module uses and no other check reaches. */
const MEMBERS = [
  "CONFIG.Dice.randomUniform",
  "CONFIG.sounds.dice",
  "CONFIG.sounds.notification",
  "CONFIG.specialStatusEffects.DEFEATED",
  "CONFIG.Canvas.layers.dominoes",
  "CONFIG.Cards.presets.dominoes6",
  "CONST.DRAWING_FILL_TYPES.PATTERN",
  "CONST.TOKEN_DISPLAY_MODES.ALWAYS",
  "CONST.TOKEN_DISPOSITIONS.FRIENDLY",
  "CONST.WALL_DOOR_STATES.OPEN",
  "foundry.applications.api.DialogV2.confirm",
  "foundry.audio.AudioHelper.play",
  "foundry.utils.saveDataToFile",
  "PIXI.Graphics.prototype.lineStyle",
  "PIXI.Graphics.prototype.drawCircle",
  "PIXI.MIPMAP_MODES.ON",
];

const ANSWER_WITHIN = 4_000;
const CLOCKS_WITHIN = 1_000;

/** Another tab's server time, and how many journal entries it holds. */
const answerSchema = v.tuple([v.number(), v.number()]);

export function members(): void {
  const find = (path: string): unknown =>
    path.split(".").reduce((owner, key) => Reflect.get(owner ?? {}, key), globalThis);
  const missing = MEMBERS.filter((path) => !find(path));
  expectSame(missing, []);
}

export async function writes(): Promise<void> {
  const entry = await stageJournal();
  const seen: unknown[] = [];
  listen("updateJournalEntry", (updated) => {
    if (updated === entry) seen.push(structuredClone(flagOf(entry, "probe")));
  });
  const write = (changes: Record<string, unknown>, removed: string[] = []): Promise<void> =>
    writeFlags(entry, changes, removed, { render: false });
  const kept = '{"a.b":1}';
  await write({ probe: { kept, gone: 1 } });
  await Promise.all([write({ "probe.list": [1, 2] }, ["probe.gone"]), write({ "probe.list": [3] })]);
  // There is no waiting here: the referee counts on the hook having run by the time that a write resolves.
  expectSame(seen, [
    { kept, gone: 1 },
    { kept, list: [1, 2] },
    { kept, list: [3] },
  ]);
}

export async function socket(): Promise<void> {
  if (!game.users.some((user) => user.active && !user.isSelf)) throw new Skipped(t("DOMINOES.selfCheck.alone"));
  await stageJournal();
  let heard: Record<string, boolean> | undefined;
  const sent = tab.now();
  const hear = (answer: unknown, sender: string): void => {
    if (!v.is(answerSchema, answer)) return;
    const [time, journals] = answer;
    heard = {
      senderKnown: game.users.has(sender),
      clocksAgree: time > sent - CLOCKS_WITHIN && time < tab.now() + CLOCKS_WITHIN,
      getsAll: journals === game.journal.size,
    };
  };
  moduleSocket().on(CHANNEL, hear);
  stops.push(() => moduleSocket().off(CHANNEL, hear));
  moduleSocket().emit(CHANNEL, "self-check");
  await until(() => heard, ANSWER_WITHIN);
  expectSame(heard, { senderKnown: true, clocksAgree: true, getsAll: true });
}

export async function markup(): Promise<void> {
  const content = '<p class="a" style="color:red" role="img" aria-label="b" data-c="d" tabindex="0">e</p>';
  const message = await ChatMessage.implementation.create({ content, ...privately() });
  const kept = new DOMParser().parseFromString(message?.content ?? "", "text/html").body.firstElementChild;
  expectSame(kept?.getAttributeNames().sort(), ["aria-label", "class", "data-c", "role", "style", "tabindex"]);
}
