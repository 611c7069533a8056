import { t } from "../../../foundry/text.ts";
import type { Profile } from "../../../rules/skirmish/profile.ts";
import { deriveProfiles, type Derived, type Reason } from "../../../rules/skirmish/sheets/derive.ts";
import { keptProfile } from "./kept.ts";
import { canReadSheets, isDnd5e, sheetPaths } from "./paths.ts";
import { sheetOf } from "./read.ts";

type Token = TokenDocument.Implementation;

export interface SheetProfile {
  token: Token;
  profile: Profile;
  source: "sheet" | "kept" | "plain";
  /** Whole sentences, one for each number that was read. */
  reasons: string[];
  /** What was missing or odd, and what was done about it. */
  note?: string;
}

/** Three points on a d20 change a chance about as much as one pip does. */
const D20_STEP = 3;

function reasonText(reason: Reason, { parent }: Token): string {
  const has = t.number(reason.has);
  if (!("usual" in reason)) {
    const data = { has, gives: t.number(reason.gives), units: parent?.grid.units ?? "" };
    if (reason.about === "attacks") return t.plural("DOMINOES.sheets.reason.attacks", reason.has, data);
    return t(`DOMINOES.sheets.reason.${reason.about}`, data);
  }
  const gives = reason.about === "hitPoints" ? reason.gives : t.signed(reason.gives);
  const data = { has, usual: t.number(reason.usual), gives };
  if (reason.about === "hitPoints" || reason.about === "frail") {
    return t.plural(`DOMINOES.sheets.reason.${reason.about}`, reason.has, data);
  }
  return t(`DOMINOES.sheets.reason.${reason.about}`, data);
}

function noteFor(token: Token, { lacks }: Derived): string | undefined {
  if (!lacks) return undefined;
  if (!token.actor) return t("DOMINOES.sheets.note.noActor");
  if (!canReadSheets()) return t("DOMINOES.sheets.note.unknownSystem");
  const { armorClass, attackBonus, damage } = sheetPaths();
  const sought = { hitPoints: true, armorClass, attack: attackBonus ?? damage };
  return isDnd5e() || sought[lacks] ? t(`DOMINOES.sheets.lacks.${lacks}`) : undefined;
}

/**
 * A profile for each token of a fight, in order, measured against all the others. Nothing is written. A profile that
 * is kept on an actor stands, unless `afresh` is asked for.
 */
export function profilesFromSheets(tokens: Token[], { afresh = false } = {}): SheetProfile[] {
  const sheets = tokens.map(sheetOf);
  const all = deriveProfiles(sheets, isDnd5e() ? D20_STEP : 1);
  return tokens.map((token, index): SheetProfile => {
    const kept = afresh ? undefined : keptProfile(token);
    if (kept) return { token, profile: kept, source: "kept", reasons: [t("DOMINOES.sheets.reason.kept")] };
    const derived = all[index] ?? { profile: {}, reasons: [] };
    const note = noteFor(token, derived);
    if (!derived.reasons.length) return { token, profile: {}, source: "plain", reasons: [], note };
    const reasons = derived.reasons.map((reason) => reasonText(reason, token));
    const weapon = sheets[index]?.weapon;
    if (weapon) reasons.unshift(t("DOMINOES.sheets.reason.weapon", { weapon }));
    return { token, profile: derived.profile, source: "sheet", reasons, note };
  });
}
