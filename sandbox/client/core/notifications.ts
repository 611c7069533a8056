import type { Data } from "../../common/data.ts";
import { escapeHTML, Markup, markup } from "../../common/html.ts";
import { cleanHTML, elementOf, within } from "./clean-html.ts";
import { i18n } from "./i18n.ts";
import { strict } from "./strict.ts";

interface NotifyOptions {
  localize?: boolean;
  format?: Data;
  escape?: boolean;
  permanent?: boolean;
}

interface Notification {
  remove(): void;
}

const SHOWN_MS = 5000;

/** The message is HTML, cleaned but not escaped: a name with tags in it shows as markup. */
function notify(
  message: unknown,
  type = "info",
  { localize, format, escape = true, permanent }: NotifyOptions = {},
): Notification {
  const data =
    format &&
    Object.fromEntries(Object.entries(format).map(([key, value]) => [key, escape ? escapeHTML(value) : value]));
  const text = localize || data ? i18n.format(String(message), data) : String(message);
  const item = elementOf(markup`<li class="notification ${type}"><p>${new Markup(cleanHTML(text))}</p></li>`);
  const remove = (): void => item.remove();
  within(document, "#notifications").append(item);
  item.addEventListener("click", remove);
  if (!permanent) setTimeout(remove, SHOWN_MS);
  return { remove };
}

export const notifications = strict("ui.notifications", {
  notify,
  info: (message: unknown, options?: NotifyOptions): Notification => notify(message, "info", options),
  success: (message: unknown, options?: NotifyOptions): Notification => notify(message, "success", options),
  warn: (message: unknown, options?: NotifyOptions): Notification => notify(message, "warning", options),
  error: (message: unknown, options?: NotifyOptions): Notification => notify(message, "error", options),
  remove: (notification: Notification): void => notification.remove(),
  clear: (): void => within(document, "#notifications").replaceChildren(),
});
