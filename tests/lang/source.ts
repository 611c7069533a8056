import { relative } from "node:path";
import ts from "typescript";
import { ANY, type Scan, type Use } from "./uses.ts";

const PREFIX = "DOMINOES.";
/** Rules and referee speak only in keys, and what they throw is for programmers. */
const MAY_SHOW_TEXT = /^src\/(?!rules\/|referee\/)/;
const SHOWING_CALLS = /^(t|t\.plural|notify|announce|alertGo|confirmed|refuse|ui\.notifications\.\w+|new PIXI\.Text)$/;
/** The calls that word a key, with the places of the key and of its data among their arguments. */
const WORDING_CALLS = new Map([
  ["t", { key: 0, data: 1 }],
  ["say", { key: 0, data: 1 }],
  ["refuse", { key: 0, data: 1 }],
  ["require", { key: 1, data: 2 }],
  ["t.plural", { key: 0, data: 2 }],
]);
const SHOWN_FIELDS = /(^|\.)(label|title|hint|text|content|tooltip|placeholder|textContent|innerText|ariaLabel)$/;
/** Two plain words in a row. Class lists and selectors have dashes, dots or brackets in theirs. */
const PROSE = /(^|[\s>])[A-Za-z][a-z]+,? [a-z]{2,}([\s.,:!?<]|$)/;

function walk(node: ts.Node, visit: (node: ts.Node) => void) {
  visit(node);
  ts.forEachChild(node, (child) => walk(child, visit));
}

function textOf(node: ts.Node) {
  if (ts.isStringLiteralLike(node)) return node.text;
  if (!ts.isTemplateExpression(node)) return undefined;
  return [node.head, ...node.templateSpans.map(({ literal }) => literal)].map(({ text }) => text).join(ANY);
}

/** The outermost expression whose value may be this literal. */
function carrier(node: ts.Node): ts.Node {
  const { parent } = node;
  const choice = ts.isBinaryExpression(parent) && /^(\?\?|\|\||&&|\+)$/.test(parent.operatorToken.getText());
  const passes = choice || ts.isConditionalExpression(parent) || ts.isParenthesizedExpression(parent);
  return passes ? carrier(parent) : node;
}

function isLiteralText(node: ts.Node, text: string) {
  const words = text.replace(/<[^>]*>/g, "");
  const value = carrier(node);
  const { parent } = value;
  if (ts.isCallExpression(parent) || ts.isNewExpression(parent)) {
    const callee = (ts.isNewExpression(parent) ? "new " : "") + parent.expression.getText();
    if (/^console\.|\.(querySelector(All)?|closest|matches)$/.test(callee)) return false;
    if (SHOWING_CALLS.test(callee) && parent.arguments[0] === value) return /\p{L}{2}/u.test(words);
  }
  const assigned = ts.isBinaryExpression(parent) && parent.operatorToken.getText() === "=" && parent.left;
  const field = (ts.isPropertyAssignment(parent) ? parent.name : assigned || undefined)?.getText() ?? "";
  if (SHOWN_FIELDS.test(field)) return /\p{L}{2}/u.test(words);
  return (field === "name" && /^[A-Z][a-z]/.test(words)) || PROSE.test(words);
}

/** Reads `files`, and the `planted` ones as if they were there. Foundry's types are left out: they take long to load. */
export function scanSource(files: string[], planted: Record<string, string> = {}): Scan {
  const options = { strict: true, types: [], lib: ["lib.es2023.d.ts"], module: ts.ModuleKind.Preserve };
  const host = ts.createCompilerHost(options, true);
  host.readFile = (name) => planted[name] ?? ts.sys.readFile(name);
  const names = [...files, ...Object.keys(planted)];
  const program = ts.createProgram(names, options, host);
  const checker = program.getTypeChecker();
  const nodes: ts.Node[] = [];
  for (const name of names) walk(program.getSourceFile(name), (node) => nodes.push(node));
  const calls = nodes.filter(ts.isCallExpression);

  /** The values that an expression can have: by its text, its type or, for a parameter, its function's callers. */
  function values(node: ts.Node): string[] {
    if (ts.isTemplateExpression(node)) {
      return node.templateSpans.reduce(
        (heads, span) =>
          heads.flatMap((head) => values(span.expression).map((part) => head + part + span.literal.text)),
        [node.head.text],
      );
    }
    const type = checker.getNonNullableType(checker.getTypeAtLocation(node));
    const options = type.isUnion() ? type.types : [type];
    if (options.every((each) => each.isLiteral())) return options.map(({ value }) => String(value)).filter(Boolean);
    const declared = checker.getSymbolAtLocation(node)?.valueDeclaration;
    if (!declared || !ts.isParameter(declared)) return [ANY];
    const owner = declared.parent;
    const name = (owner.name ?? ts.getNameOfDeclaration(owner))?.getText();
    const given = calls
      .filter((call) => call.expression.getText() === name && checker.getResolvedSignature(call)?.declaration === owner)
      .flatMap((call) => call.arguments[owner.parameters.indexOf(declared)] ?? []);
    return given.length ? given.flatMap(values) : [ANY];
  }

  /** Undefined for data of a type such as `Record<string, string>`, which may hold anything. */
  function fieldsOf(data: ts.Expression | undefined) {
    if (!data) return [];
    const fields = checker.getTypeAtLocation(data).getProperties();
    return fields.length ? fields.map(({ name }) => name) : undefined;
  }

  function wordingOf(node: ts.Node): Pick<Use, "fills" | "plural"> {
    const value = carrier(node);
    const call = value.parent;
    if (!ts.isCallExpression(call)) return {};
    const callee = call.expression.getText();
    const places = WORDING_CALLS.get(callee);
    if (!places || call.arguments[places.key] !== value) return {};
    return { fills: fieldsOf(call.arguments[places.data]), plural: callee === "t.plural" };
  }

  const scan: Scan = { uses: [], literals: [], words: new Set() };
  for (const node of nodes) {
    const text = textOf(node);
    if (ts.isIdentifier(node) || ts.isStringLiteralLike(node)) scan.words.add(node.text);
    if (!text) continue;
    const file = node.getSourceFile();
    const where = `${file.fileName}:${file.getLineAndCharacterOfPosition(node.getStart()).line + 1}`;
    if (text.startsWith(PREFIX)) {
      scan.uses.push(...values(node).map((key) => ({ where, key, ...wordingOf(node) })));
    } else if (MAY_SHOW_TEXT.test(relative(".", file.fileName).replaceAll("\\", "/")) && isLiteralText(node, text)) {
      scan.literals.push(`${where}: ${text}`);
    }
  }
  return scan;
}
