import * as v from "valibot";
import { isRefusal, refuse, type Refusal } from "../game.ts";
import { troopsOf } from "../orders/troop-types.ts";
import { decode } from "../records/file.ts";
import { faultIn } from "./faults.ts";
import { SCENARIO_LIMITS } from "./limits.ts";
import { SCENARIO_FORMAT, scenarioSchema, type Scenario } from "./schema.ts";

const SHOWN = 200;

const newerSchema = v.looseObject({ format: v.pipe(v.number(), v.gtValue(SCENARIO_FORMAT)) });
const recordSchema = v.looseObject({ game: v.string(), steps: v.array(v.unknown()) });
const headSchema = v.looseObject({ format: v.unknown(), game: v.unknown() });
const battleSchema = v.looseObject({ game: v.literal("orders"), figures: v.array(v.looseObject({})) });

/** A unit's type gives it the fields that it leaves out, before the schema's own defaults can. */
function withTroops(data: unknown): unknown {
  if (!v.is(battleSchema, data)) return data;
  return { ...data, figures: data.figures.map((figure) => ({ ...troopsOf(figure.type), ...figure })) };
}

export function tooLargeForScenario(bytes: number): Refusal | null {
  const most = SCENARIO_LIMITS.bytes;
  return bytes > most ? refuse("DOMINOES.scenario.refusal.tooLarge", { most: most / 1e6 }) : null;
}

function refusalOf([issue]: readonly [v.BaseIssue<unknown>, ...v.BaseIssue<unknown>[]]): Refusal {
  const place = (v.getDotPath(issue) ?? "").slice(0, SHOWN);
  if (issue.expected === "never") return refuse("DOMINOES.scenario.refusal.unknown", { place });
  if (issue.input === undefined) return refuse("DOMINOES.scenario.refusal.missing", { place });
  const isKey = /^DOMINOES\./.test(issue.message);
  if (isKey) return refuse("DOMINOES.scenario.refusal.unfit", { place });
  return refuse("DOMINOES.scenario.refusal.invalid", { place, cause: issue.message.slice(0, SHOWN) });
}

/** Checks a scenario that is already data, and fills in its defaults. */
export function checkScenario(data: unknown): Scenario | Refusal {
  if (v.is(newerSchema, data)) return refuse("DOMINOES.scenario.refusal.newer", { format: data.format });
  if (v.is(recordSchema, data)) return refuse("DOMINOES.scenario.refusal.record");
  if (!v.is(headSchema, data)) return refuse("DOMINOES.scenario.refusal.other");
  const parsed = v.safeParse(scenarioSchema, withTroops(data), { abortEarly: true });
  if (!parsed.success) return refusalOf(parsed.issues);
  return faultIn(parsed.output) ?? parsed.output;
}

export function readScenario(text: string): Scenario | Refusal {
  const large = tooLargeForScenario(text.length);
  if (large) return large;
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text.replace(/^\uFEFF/, ""));
  if (json.success) return checkScenario(json.output);
  return refuse("DOMINOES.scenario.refusal.notJson", { cause: json.issues[0].received.slice(0, SHOWN) });
}

export function readScenarioFile(bytes: Uint8Array): Scenario | Refusal {
  const text = tooLargeForScenario(bytes.length) ?? decode(bytes);
  return isRefusal(text) ? text : readScenario(text);
}
