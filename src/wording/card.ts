import type * as v from "valibot";

/** A kind of chat card. A report is made of the same cards. */
export interface CardDefinition<Data = unknown, Row = unknown, Context = object> {
  /** Stored with every card, so it never changes. */
  kind: string;
  template: string;
  /** The templates that it includes. */
  partials?: string[];
  /** A shorter template for the stored HTML of a large card. It is given the same context, and `stored`. */
  fallback?: string;
  /** Ids, numbers and names, but no translated text. A stored card that does not fit shows its stored HTML. */
  data: v.GenericSchema<unknown, Data>;
  row?: v.GenericSchema<unknown, Row>;
  /** Runs on each reader's screen, perhaps long after the game has gone. */
  context(data: Data, rows: Row[]): Context;
  /** Whether a player may post this card. Any other that a player wrote is a forgery. */
  anyoneMayPost?(data: Data): boolean;
}

/** Checks that a definition's parts fit each other. */
export function cardOf<Data, Context extends object, Row = never>(
  definition: CardDefinition<Data, Row, Context>,
): CardDefinition<Data, Row, Context> {
  return definition;
}

/** A card whose data is worked out only when it is asked for. */
export interface PendingCard {
  definition: CardDefinition;
  data(): unknown;
  rows(): unknown[];
}

export function pending<Data, Row>(
  definition: CardDefinition<Data, Row>,
  data: () => Data,
  rows = (): Row[] => [],
): PendingCard {
  return { definition, data, rows };
}
