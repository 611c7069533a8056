import Handlebars from "handlebars";
import { ANY, type Scan, type Use } from "./uses.ts";

const SHOWN_ATTRIBUTES =
  /\s(?:aria-(?:label|description|valuetext|roledescription)|title|alt|placeholder|label|data-tooltip(?:-text)?)=(["'])(.*?)\1/gs;

/** The key that a helper's argument gives: a string, or `(concat "DOMINOES.…" value)`. */
function keyOf(node) {
  const parts = node.type === "SubExpression" && node.path.original === "concat" ? node.params : [node];
  const key = parts.map((part) => (part.type === "StringLiteral" ? part.value : ANY)).join("");
  return key.startsWith("DOMINOES.") ? key : undefined;
}

export function scanTemplate(file: string, source: string): Omit<Scan, "words"> {
  const uses = [];
  const literals = [];
  let html = "";
  const visit = (node, wording: Pick<Use, "fills" | "plural"> = {}) => {
    if (!node) return;
    const key = keyOf(node);
    const where = `${file}:${node.loc?.start.line}`;
    if (key) return void uses.push({ where, key, ...wording });
    if (node.type === "ContentStatement") html += node.original;
    if (node.type === "StringLiteral" && /^[A-Z][a-z]|[a-z] [a-z]+$/.test(node.value)) {
      literals.push(`${where}: ${node.value}`);
    }
    const pairs = node.hash?.pairs ?? [];
    const helper = node.path?.original;
    const plural = helper === "dominoesPlural";
    const given =
      plural || helper === "localize" || (helper === "dominoesPhrase" && !node.program)
        ? { fills: pairs.map((pair) => pair.key), plural }
        : {};
    for (const param of node.params ?? []) visit(param, given);
    for (const child of [...pairs.map(({ value }) => value), ...(node.body ?? []), node.program, node.inverse]) {
      visit(child);
    }
  };
  visit(Handlebars.parse(source));
  const shown = [...html.split(/<[^>]*>/), ...[...html.matchAll(SHOWN_ATTRIBUTES)].map(([, , value]) => value)];
  const worded = shown.filter((text) => /\p{L}/u.test(text.replace(/&\w+;/g, "")));
  return { uses, literals: [...literals, ...worded.map((text) => `${file}: ${text.trim()}`)] };
}
