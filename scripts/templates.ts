import Handlebars from "handlebars";

type Call = hbs.AST.MustacheStatement | hbs.AST.BlockStatement;

/** Finds each `{{name}}` for which Handlebars would try a helper first. An argument is never taken for a helper. */
class BareNames extends Handlebars.Visitor {
  readonly found: hbs.AST.PathExpression[] = [];
  readonly #blockParams: string[][] = [];

  override Program(program: hbs.AST.Program): void {
    this.#blockParams.push(program.blockParams ?? []);
    super.Program(program);
    this.#blockParams.pop();
  }

  override MustacheStatement(mustache: hbs.AST.MustacheStatement): void {
    const name = this.#bareName(mustache);
    if (name) this.found.push(name);
  }

  override BlockStatement(block: hbs.AST.BlockStatement): void {
    const name = this.#bareName(block);
    if (name) throw new Error(`Line ${block.loc.start.line}: put #if, #each or #with before "${name.original}".`);
    super.BlockStatement(block);
  }

  #bareName(call: Call): hbs.AST.PathExpression | null {
    if (call.path.type !== "PathExpression" || call.params.length > 0 || call.hash) return null;
    const path = call.path as hbs.AST.PathExpression;
    if (!Handlebars.AST.helpers.simpleId(path)) return null;
    const isBlockParam = this.#blockParams.flat().includes(path.original);
    return isBlockParam ? null : path;
  }
}

/**
 * Writes `{{sum}}` as `{{this.sum}}`, and `{{@index}}` as `{{@this.index}}`. All of Foundry's packages share one set of
 * helpers, and a helper of the same name would be shown in place of a bare value.
 */
export function withoutBareNames(template: string): string {
  const names = new BareNames();
  names.accept(Handlebars.parseWithoutProcessing(template));
  const lines = template.split(/(?<=\n)/);
  // The last goes first, so that the places of the others stay true.
  for (const { loc, data } of names.found.sort(byPlace).reverse()) {
    const line = lines[loc.start.line - 1] ?? "";
    const column = loc.start.column + (data ? "@".length : 0);
    lines[loc.start.line - 1] = `${line.slice(0, column)}this.${line.slice(column)}`;
  }
  return lines.join("");
}

function byPlace({ loc: one }: hbs.AST.Node, { loc: other }: hbs.AST.Node): number {
  return one.start.line - other.start.line || one.start.column - other.start.column;
}
