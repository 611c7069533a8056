import type { Refusal } from "../rules/game.ts";

/** A string of the language file, as plain text. */
export function t(key: string, data: Record<string, string | number> = {}): string {
  return game.i18n.format(key, Object.fromEntries(Object.entries(data).map(([name, value]) => [name, String(value)])));
}

export function escapeHtml(text: string): string {
  return Handlebars.escapeExpression(text);
}

/** Notifications are HTML, and names are not. */
export type Notice = foundry.applications.ui.Notifications.Notification;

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

export function templatePath(name: string): string {
  return `modules/dominoes/templates/${name}.hbs`;
}

/** Chat and journals turn `[[1d6]]` and `@UUID[…]` into rolls and links. An empty span keeps users' text as text. */
export async function renderTemplate(name: string, context: object): Promise<string> {
  const html = await foundry.applications.handlebars.renderTemplate(templatePath(name), { ...context });
  return html.replace(/(\[(?=\[)|@(?=\w+\[))(?![^<]*>)/g, "$&<span></span>");
}

/** The words of some HTML. */
export function plainText(html: string): string {
  return new DOMParser().parseFromString(html, "text/html").body.textContent;
}
