import { ALLOWED_ATTRIBUTES, ALLOWED_SCHEMES, ALLOWED_TAGS, type Markup } from "../../common/html.ts";

function isAllowed(tag: string, { name, value }: Attr): boolean {
  const scheme = name === "href" || name === "src" ? URL.parse(value, location.href)?.protocol.slice(0, -1) : "http";
  const names = [...(ALLOWED_ATTRIBUTES["*"] ?? []), ...(ALLOWED_ATTRIBUTES[tag] ?? [])];
  return ALLOWED_SCHEMES.includes(scheme ?? "") && names.includes(name.replace(/^(data|aria)-.+/, "$1-*"));
}

export function cleanHTML(html: string): string {
  const template = Object.assign(document.createElement("template"), { innerHTML: html });
  for (const element of template.content.querySelectorAll("*")) {
    if (!ALLOWED_TAGS.includes(element.localName)) element.remove();
    for (const attribute of [...element.attributes]) {
      if (!isAllowed(element.localName, attribute)) element.removeAttributeNode(attribute);
    }
  }
  return template.innerHTML;
}

export function elementsOf(html: string): HTMLElement[] {
  return [...Object.assign(document.createElement("div"), { innerHTML: html }).children] as HTMLElement[];
}

export function elementOf({ text }: Markup): HTMLElement {
  return elementsOf(text)[0] as HTMLElement;
}

/** An element that the table's own markup is known to have. */
export function within<T extends HTMLElement = HTMLElement>(root: ParentNode, selector: string): T {
  const found = root.querySelector<T>(selector);
  if (!found) throw new Error(`No element matches ${selector}`);
  return found;
}
