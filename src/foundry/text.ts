import type { Refusal } from "../rules/game.ts";

export type TextData = Record<string, string | number>;

/** A string of the language file, as plain text. */
export function t(key: string, data: TextData = {}): string {
  return game.i18n.format(key, Object.fromEntries(Object.entries(data).map(([name, value]) => [name, String(value)])));
}

/** The reader's language. A translation may go by a code that `Intl` refuses, such as `zh_TW`. */
function locale(): string {
  try {
    return new Intl.Locale(game.i18n.lang.replaceAll("_", "-")).baseName;
  } catch {
    return "en";
  }
}

/** Making a formatter takes far longer than using one, and a card may hold hundreds of numbers. */
const numberFormats = new Map<string, Intl.NumberFormat>();

/** A number as the reader writes it, to two decimals at most unless `options` say otherwise. */
t.number = (value: number, options: Intl.NumberFormatOptions = {}): string => {
  const id = game.i18n.lang + JSON.stringify(options);
  const format =
    numberFormats.get(id) ??
    new Intl.NumberFormat(locale(), { maximumFractionDigits: 2, signDisplay: "negative", ...options });
  numberFormats.set(id, format);
  return format.format(value);
};

/** "+1" or "−1.5". */
t.signed = (value: number): string => (value < 0 ? "−" : "+") + t.number(Math.abs(value));

/** The form of `key` that suits `count`, such as `key.one` or `key.other`. It fills `{count}` too. */
t.plural = (key: string, count: number, data: TextData = {}): string => {
  // A string that nobody has translated is shown in English, and follows English grammar.
  const other = `${key}.other`;
  const translated = game.i18n.has(other, false);
  const form = `${key}.${new Intl.PluralRules(translated ? locale() : "en").select(count)}`;
  return t(game.i18n.has(form, !translated) ? form : other, { count: t.number(count), ...data });
};

const LIST_STYLES = {
  commas: { type: "conjunction", style: "narrow" },
  and: { type: "conjunction", style: "long" },
  or: { type: "disjunction", style: "long" },
} as const;

export type ListStyle = keyof typeof LIST_STYLES;

/** "A, B, C", "A, B, and C" or "A, B, or C". */
t.list = (items: Iterable<string>, style: ListStyle = "commas"): string =>
  new Intl.ListFormat(locale(), LIST_STYLES[style]).format(items);

export function escapeHtml(text: string): string {
  return Handlebars.escapeExpression(text);
}

export type Notice = foundry.applications.ui.Notifications.Notification;

/** Notifications are HTML, and names are not. */
export function notify(text: string, type: "info" | "warn" | "error" = "info", permanent = false): Notice {
  return ui.notifications[type](escapeHtml(text), { permanent, console: false });
}

export function warn({ refused, data }: Refusal): void {
  notify(t(refused, data), "warn");
}

/** Tells the user of something that went wrong in the module or under it. */
export function report(error: unknown): void {
  console.error("Dominoes |", error);
  notify(t("DOMINOES.failed", { cause: error instanceof Error ? error.message : String(error) }), "error");
}

/** Foundry says nothing when a hook cancels the making of a document. */
export function notMade(type: string): Error {
  return new Error(t("DOMINOES.notMade", { type }));
}

/** What any template is given. Each has a named type of its own for it. */
export type TemplateContext = object;

export function templatePath(name: string): string {
  return `modules/dominoes/templates/${name}.hbs`;
}

/** Chat and journals turn `[[1d6]]` and `@UUID[…]` into rolls and links. An empty span keeps users' text as text. */
export async function renderTemplate(name: string, context: TemplateContext): Promise<string> {
  const html = await foundry.applications.handlebars.renderTemplate(templatePath(name), { ...context });
  return html.replace(/(\[(?=\[)|@(?=\w+\[))(?![^<]*>)/g, "$&<span></span>");
}

/** The words of some HTML. */
export function plainText(html: string): string {
  return new DOMParser().parseFromString(html, "text/html").body.textContent;
}
