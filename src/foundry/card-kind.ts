import * as v from "valibot";
import type { CardDefinition } from "../wording/card.ts";
import { flagOf } from "./flags.ts";
import { renderTemplate, type TemplateContext } from "./text.ts";

/**
 * A chat card as its message's flag holds it. Data and rows are JSON, since an update would merge objects and split
 * dotted keys. Rows are keyed by their position, so that one can be written without the others.
 */
const storedCardSchema = v.object({
  kind: v.string(),
  data: v.string(),
  rows: v.optional(v.record(v.string(), v.string())),
});

export type StoredCard = v.InferOutput<typeof storedCardSchema>;

/** The data of a message. `content` is what a world with the module off shows. */
export type CardContent = ChatMessage.CreateData & {
  content: string;
  flags?: { dominoes: { card: StoredCard }; [otherPackage: string]: object };
  /** More rows will follow, so an amendment leaves `rolls` as they are, and seldom brings `content` up to date. */
  growing?: boolean;
};

/** A stored card that has passed its schemas. */
export interface ParsedCard {
  context: TemplateContext;
  anyoneMayPost: boolean;
}

/** What a screen needs to draw the cards of one kind. */
export interface DrawnKind {
  kind: string;
  template: string;
  partials: string[];
  parse(card: StoredCard): ParsedCard | null;
}

export interface CardKind<Data, Row = never> extends DrawnKind {
  content(data: Data, rows?: Row[]): Promise<CardContent>;
}

export function storedCardOf(message: ChatMessage.Implementation): StoredCard | null {
  const flag = v.safeParse(storedCardSchema, flagOf(message, "card"));
  return flag.success ? flag.output : null;
}

function json<Output>(schema: v.GenericSchema<unknown, Output>): v.GenericSchema<string, Output> {
  return v.pipe(v.string(), v.parseJson(), schema);
}

export function defineCard<Data, Context extends TemplateContext, Row = never>(
  definition: CardDefinition<Data, Row, Context>,
): CardKind<Data, Row> {
  const { kind, template, partials = [], fallback = template, context } = definition;
  const dataSchema = json(definition.data);
  const rowsSchema = v.array(json<Row>(definition.row ?? v.never()));

  function parse(card: StoredCard): ParsedCard | null {
    const data = v.safeParse(dataSchema, card.data);
    const rows = v.safeParse(rowsSchema, Object.values(card.rows ?? {}));
    if (!data.success || !rows.success) return null;
    return { context: context(data.output, rows.output), anyoneMayPost: !!definition.anyoneMayPost?.(data.output) };
  }

  async function content(given: Data, givenRows: Row[] = []): Promise<CardContent> {
    // Every browser is sent the flag. Parsing drops whatever else the caller's objects hold, such as a secret.
    const data = v.parse(dataSchema, JSON.stringify(given));
    const rows = v.parse(
      rowsSchema,
      givenRows.map((row) => JSON.stringify(row)),
    );
    const card: StoredCard = { kind, data: JSON.stringify(data) };
    if (rows.length) card.rows = Object.fromEntries(rows.map((row, index) => [index, JSON.stringify(row)]));
    const html = await renderTemplate(fallback, { ...context(data, rows), stored: true }, partials);
    return { content: html.replace(/>\s*\n\s*</g, ">\n<"), flags: { dominoes: { card } } };
  }

  return { kind, template, partials, parse, content };
}
