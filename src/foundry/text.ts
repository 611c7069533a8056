import type { Refusal } from "../rules/game.ts";
import { escapeHtml, t, translateWith } from "../wording/text.ts";

export { escapeHtml, t } from "../wording/text.ts";

translateWith(() => game.i18n);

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
export async function renderTemplate(name: string, context: TemplateContext, partials: string[] = []): Promise<string> {
  if (partials.length) await foundry.applications.handlebars.loadTemplates(partials.map(templatePath));
  const html = await foundry.applications.handlebars.renderTemplate(templatePath(name), { ...context });
  return html.replace(/(\[(?=\[)|@(?=\w+\[))(?![^<]*>)/g, "$&<span></span>");
}

/** The words of some HTML. */
export function plainText(html: string): string {
  return new DOMParser().parseFromString(html, "text/html").body.textContent;
}
