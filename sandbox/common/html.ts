const words = (list: string): string[] => list.trim().split(/\s+/);

/** What survives in chat messages, journal pages and dialog strings. */
export const ALLOWED_TAGS = words(`
  header main section article aside nav footer div address h1 h2 h3 h4 h5 h6 hr br p blockquote summary details span
  code pre a label abbr cite mark q small time var kbd samp dfn sub sup strong em b i u s del ins ol ul li dl dd dt menu
  table thead tbody tfoot tr th td col colgroup caption form input select option button datalist fieldset legend meter
  optgroup progress textarea output figure figcaption img`);

export const ALLOWED_ATTRIBUTES: Record<string, string[]> = {
  "*": words("class data-* id title style draggable aria-* tabindex dir hidden inert role lang autofocus spellcheck"),
  a: words("href name target rel"),
  button: words("disabled name type value"),
  col: ["span"],
  colgroup: ["span"],
  details: ["open"],
  fieldset: ["disabled"],
  img: words("height src width alt"),
  input: words("checked disabled name value placeholder type list max min readonly size step required"),
  label: ["for"],
  li: ["value"],
  meter: words("value min max low high optimum"),
  ol: words("reversed start type"),
  optgroup: words("disabled label"),
  option: words("disabled selected label value"),
  progress: words("max value"),
  select: words("name disabled multiple size required"),
  td: words("colspan headers rowspan"),
  textarea: words("rows cols disabled name readonly wrap required"),
  th: words("abbr colspan headers rowspan scope"),
  time: ["datetime"],
};

export const ALLOWED_SCHEMES = words("http https data mailto");

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };

export function escapeHTML(text: unknown): string {
  return String(text).replace(/[&<>"']/g, (sign) => ENTITIES[sign] ?? sign);
}

export class Markup {
  constructor(readonly text: string) {}
}

function fill(value: unknown): string {
  if (value instanceof Markup) return value.text;
  if (Array.isArray(value)) return value.map(fill).join("");
  return value === false || value === null || value === undefined ? "" : escapeHTML(value);
}

/** A template tag that escapes all but other markup. */
export function markup(strings: TemplateStringsArray, ...values: unknown[]): Markup {
  return new Markup(strings.reduce((text, string, i) => text + fill(values[i - 1]) + string));
}
