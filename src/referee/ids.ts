import { below, scramble, type Random } from "../rules/random.ts";

/** A 16-character document id that every tab derives alike, so that making a document twice makes it once. */
export function derivedId(...parts: (string | number)[]): string {
  const text = parts.join("/");
  return [1, 2, 3, 4]
    .map((salt) => {
      let hash = salt;
      for (let index = 0; index < text.length; index++) hash = scramble(hash ^ text.charCodeAt(index)) + salt;
      return (hash % 36 ** 4).toString(36).padStart(4, "0");
    })
    .join("");
}

export function freshId(random: Random): string {
  return Array.from({ length: 10 }, () => below(36, random).toString(36)).join("");
}
