import * as v from "valibot";
import { nameSchema } from "../../rules/limits.ts";
import type { Side } from "../../rules/side.ts";
import { flagOf } from "../flags.ts";
import { t } from "../text.ts";

type Token = TokenDocument.Implementation;

/** Told apart with any common kind of color blindness. */
const COLORS = ["#2f7fd1", "#e0662b", "#12a383", "#c76aa5", "#d9b310", "#7d63c9", "#6fbde6", "#8a8f98"];

export function playersOf(token: Token): string[] {
  const { OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  return game.users.filter((user) => !user.isGM && !!token.actor?.testUserPermission(user, OWNER)).map(({ id }) => id);
}

/** The name of the side that a token seems to be on: the one it was placed for, its owners' or its disposition's. */
export function allegiance(token: Token): string {
  const placed = flagOf(token, "side");
  if (v.is(nameSchema, placed) && placed) return placed;
  const { FRIENDLY, NEUTRAL } = CONST.TOKEN_DISPOSITIONS;
  // A party is one side, whoever owns each of its characters.
  if (token.disposition === FRIENDLY && token.actorLink) return t("DOMINOES.setup.friendly");
  const players = playersOf(token).flatMap((id) => game.users.get(id)?.name ?? []);
  if (players.length) return t.list(players);
  if (token.disposition === FRIENDLY) return t("DOMINOES.setup.friendly");
  return t(token.disposition === NEUTRAL ? "DOMINOES.setup.neutral" : "DOMINOES.setup.hostile");
}

/** A side for these tokens, unlike the `others` in id and color. Its id is readable, since records show it. */
export function newSide(tokens: Token[], others: readonly Side[]): Side {
  const [first] = tokens;
  const proposed = first ? allegiance(first) : "";
  const taken = !proposed || others.some((side) => side.name === proposed);
  let number = others.length + 1;
  while (others.some((side) => side.id === `side${number}`)) number++;
  return {
    id: `side${number}`,
    name: taken ? t("DOMINOES.setup.sideNumber", { number }) : proposed,
    color: COLORS.find((color) => others.every((side) => side.color !== color)) ?? "#8a8f98",
    users: [...new Set(tokens.flatMap(playersOf))],
  };
}

/** The side that a token would join: the one named for it, or else one that has a token of the same allegiance. */
export function likelySide<S extends Side>(
  token: Token,
  sides: readonly S[],
  tokensOf: (side: S) => (Token | null | undefined)[],
): S | undefined {
  const name = allegiance(token);
  return (
    sides.find((side) => side.name === name) ??
    sides.find((side) => tokensOf(side).some((other) => other && allegiance(other) === name))
  );
}
