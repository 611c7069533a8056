import { defineCard, type CardContent } from "../../foundry/card-kind.ts";
import { t } from "../../foundry/text.ts";
import type { ChatCard } from "../../referee/ports.ts";
import { callSchema, outcomeIn, passes, tally, type Call, type Called } from "../../rules/synergy/call.ts";
import type { EventOf } from "../../rules/synergy/events.ts";

export interface CalledRow extends Called {
  standing: "passes" | "fails" | "rolled" | "waiting" | "excused" | "missed";
  /** What the total is made of. */
  sum?: string;
}

export interface CallContext {
  title: string;
  verdict: string;
  success: boolean | null;
  rows: CalledRow[];
}

export function callTitle({ label, target }: Call): string {
  return target === null ? label : t("DOMINOES.call.against", { label, target: t.number(target) });
}

export function callVerdict(call: Call): string {
  const { passed, rolled, success } = tally(call);
  if (call.status === "cancelled") return t("DOMINOES.call.verdict.cancelled");
  if (success !== null) return t.plural(`DOMINOES.call.verdict.${success ? "success" : "failure"}`, passed, { rolled });
  const called = call.party.filter(({ excused }) => !excused).length;
  if (call.status === "open") return t("DOMINOES.call.verdict.open", { rolled, called });
  return t("DOMINOES.call.verdict.ended", { rolled, called: call.party.length });
}

function rowOf(call: Call, called: Called): CalledRow {
  const { answer, excused } = called;
  if (excused) return { ...called, standing: "excused" };
  if (!answer) return { ...called, standing: call.status === "open" ? "waiting" : "missed" };
  const { natural, synergy, total } = answer;
  const outcome = outcomeIn(call, answer);
  const modifier = total - natural - synergy;
  const parts = [t("DOMINOES.call.natural", { natural })];
  if (synergy) parts.push(t("DOMINOES.synergy.sum.synergy", { synergy }));
  if (modifier) parts.push(t("DOMINOES.synergy.sum.modifier", { modifier: t.signed(modifier) }));
  if (outcome !== "normal") parts.push(t(`DOMINOES.synergy.outcome.${outcome}`));
  const passed = passes(call, answer);
  const judged = passed ? "passes" : "fails";
  return { ...called, standing: passed === null ? "rolled" : judged, sum: t.list(parts) };
}

export function callContext(call: Call): CallContext {
  const rows = call.party.map((called) => rowOf(call, called));
  return { title: callTitle(call), verdict: callVerdict(call), success: tally(call).success, rows };
}

export const callCard = defineCard({
  kind: "synergy-call",
  template: "synergy/call-card",
  partials: ["synergy/call-answer"],
  data: callSchema,
  context: callContext,
});

/** A call has one card. If that was deleted, only a new roll brings it back, since the roll has no other. */
export function callCardFor({ call, change }: EventOf<"call">): ChatCard<CardContent> {
  const amends = change !== "made";
  const onlyIfPosted = amends && change !== "answered";
  return { key: `call-${call.id}`, amends, onlyIfPosted, content: () => callCard.content(call) };
}

/** For screen readers and the report. */
export function callSentence({ call, change }: EventOf<"call">): string | undefined {
  const title = callTitle(call);
  if (change === "made") return t("DOMINOES.call.said.made", { title });
  return call.status === "open" ? undefined : t("DOMINOES.call.said.over", { title, verdict: callVerdict(call) });
}
