import * as v from "valibot";
import { exportRecord, writeReport } from "../../../foundry/records.ts";
import { answer } from "../documents/asked.ts";
import { drawComplication } from "../documents/complications.ts";
import { MOST_NAMED, rollModifier } from "../documents/modifiers.ts";
import { queue } from "../documents/queue.ts";
import { bestPlacing, draw, play, rollSample, unattached, type Placing } from "../documents/rolls.ts";
import { playersPresent, seatOf, type RunningEvening } from "../documents/evening.ts";
import { putAway } from "../../../foundry/lifecycle.ts";
import { t } from "../../../foundry/text.ts";
import { isRefusal, refuse } from "../../../rules/game.ts";
import { gradeOf } from "../../../rules/synergy/chain.ts";
import { EDGES } from "../../../rules/synergy/state.ts";
import { tileSchema, turned } from "../../../rules/tiles/tile.ts";
import { confirmed } from "../../../ui/shared/confirm.ts";
import { TOOLS, type Choices } from "./choices.ts";

type Action = (evening: RunningEvening, choices: Choices, data: DOMStringMap) => unknown;

async function place(evening: RunningEvening, choices: Choices, to?: Placing["to"]): Promise<void> {
  const tile = choices.tile(evening);
  if (!tile) return;
  const placing = to ? { tile, to } : bestPlacing(evening.view, [tile]);
  if (!placing || answer(choices.user, placing)) return;
  const played = await play(evening, placing, choices.roller(evening));
  if (played) choices.pick(game.user.id);
}

async function remove(evening: RunningEvening, choices: Choices): Promise<void> {
  const { selected: bones, keep, complication: text } = choices;
  const [bone] = bones;
  if (!bone) return;
  if (choices.tool === "cascade") {
    const applied = await evening.send({ do: "cascade", bones, keep, text });
    // The GM may be typing the next one by now.
    if (applied && choices.complication === text) choices.complication = "";
    return;
  }
  const { formula, label, speaker, mode } = choices.roller(evening);
  const added = await rollModifier(formula, speaker);
  if (isRefusal(added)) return evening.warn(added);
  await evening.send({ do: "shatter", bone, keep, speaker, label, mode, modifier: added.modifier });
}

const playerActions = {
  draw(evening, choices, data) {
    const edge = EDGES.find((each) => each === data.edge) ?? "normal";
    const roller = choices.roller(evening);
    return roller.mode === "public" ? draw(evening, roller.user, edge) : rollSample(edge, roller);
  },
  pick(_evening, choices, { user, tile }) {
    if (user) choices.pick(user, v.is(tileSchema, tile) ? tile : undefined);
  },
  putDown: (_evening, choices) => choices.pick(game.user.id),
  turn(evening, choices) {
    const tile = choices.tile(evening);
    choices.pick(choices.user, tile && turned(tile));
  },
  // Foundry v14 has a window action of its own named "attach".
  join: (evening, choices, { on, end }) => on && place(evening, choices, { on, end: Number(end) }),
  loose: (evening, choices) => place(evening, choices, unattached(evening.view)),
  best: (evening, choices) => place(evening, choices),
  carry: (evening, { user }, { play, carry }) =>
    play && evening.send({ do: "carry", user, play, carry: carry ? "ready" : "no" }),
  undo: (evening) => evening.undo(),

  useNamed: (_evening, choices, { index }) => choices.remember(choices.memory.named[Number(index)]),
  saveNamed(evening, choices) {
    const { label, formula, named } = choices.memory;
    const others = named.filter((each) => each.label !== label);
    if (!label.trim()) return evening.warn(refuse("DOMINOES.synergy.refusal.noLabel"));
    if (others.length >= MOST_NAMED) {
      return evening.warn(refuse("DOMINOES.synergy.refusal.manyNamed", { most: MOST_NAMED }));
    }
    choices.remember({ named: [...others, { label, formula }] });
  },
  dropNamed(_evening, choices, { index }) {
    choices.remember({ named: choices.memory.named.toSpliced(Number(index), 1) });
  },
} satisfies Record<string, Action>;

const gmActions = {
  tool(_evening, choices, { tool }) {
    choices.pick(game.user.id);
    choices.useTool(TOOLS.find((each) => each === tool) ?? "roll");
  },
  select(evening, choices, { bone }) {
    if (!bone) return;
    if (choices.tool === "roll") {
      choices.pick(game.user.id);
      choices.useTool(evening.view.options.shatter ? "shatter" : "cascade");
    }
    const { selected, tool } = choices;
    const others = tool === "cascade" ? selected.filter((id) => id !== bone) : [];
    choices.selected = selected.includes(bone) ? others : [...others, bone];
  },
  keepOther(evening, choices) {
    const removal = choices.removal(evening);
    const groups = removal && !isRefusal(removal) ? removal.smallest : [];
    // Each group is known by its first tile, and the one that stays comes first.
    const firsts = groups.flatMap(([id]) => id ?? []);
    const sorted = firsts.toSorted();
    const at = sorted.findIndex((id) => id === firsts[0]);
    choices.keep = sorted[(at + 1) % sorted.length];
  },
  remove,
  async complicate(_evening, choices) {
    choices.complication = await drawComplication(gradeOf(choices.selected.length || 1), choices.rollTable);
  },
  clear(evening) {
    const [first] = evening.view.chain;
    return first && evening.send({ do: "clear", bone: first.id, reason: "gm" });
  },
  async deal(evening, _choices, { user }) {
    const { deals, seats } = evening.view;
    const takesHands = !user && seats.some(({ hand }) => hand.length);
    const agreed = !takesHands || (await confirmed("DOMINOES.synergy.party.deal", t("DOMINOES.synergy.ask.deal")));
    if (!agreed) return;
    await evening.send({ do: "deal", deals, users: user ? [user] : playersPresent(), late: !!user });
  },
  giveBack: (evening, _choices, { user }) =>
    user && evening.send({ do: "return", user, plays: seatOf(evening, user).plays }),
  record: (evening) => exportRecord(evening),
  report: (evening) => writeReport(evening),
  async putAway(evening) {
    const agreed = await confirmed("DOMINOES.synergy.status.putAway", t("DOMINOES.synergy.ask.putAway"));
    if (agreed) await putAway(evening);
  },
} satisfies Record<string, Action>;

const inTurn = queue();

/** Each click counts, however slow the line. */
export function stepStakes(evening: RunningEvening, by: number): Promise<void> {
  return inTurn(async () => {
    const from = evening.view.stakes;
    if (from + by >= 0) await evening.send({ do: "stakes", from, stakes: from + by });
  });
}

/** What the tray's buttons do, by `data-action`. */
export const ACTIONS = { ...playerActions, ...gmActions } satisfies Record<string, Action>;
export type ActionName = keyof typeof ACTIONS;
