import Handlebars from "handlebars";
import type { Data } from "../../common/data.ts";
import { COMPILED_TEMPLATE } from "../../common/protocol.ts";
import { fetchOk } from "../core/helpers.ts";
import { i18n } from "../core/i18n.ts";

type Template = Handlebars.TemplateDelegate;
type Call = { hash: Data };

const loaded = new Map<string, Promise<Template>>();

/** Compiling takes far longer than rendering, so a tab keeps the code for its next load. */
function compile(source: string): Template {
  const key = COMPILED_TEMPLATE + source;
  const code = sessionStorage.getItem(key) ?? String(Handlebars.precompile(source));
  sessionStorage.setItem(key, code);
  return Handlebars.template(new Function(`return ${code}`)() as TemplateSpecification);
}

function compileOnFirstUse(source: string): Template {
  let template: Template | undefined;
  return (context, options) => {
    template ??= compile(source);
    return template(context, options);
  };
}

export async function getTemplate(path: string, id = path): Promise<Template> {
  if (!loaded.has(path)) {
    loaded.set(
      path,
      fetchOk(path).then(async (response) => compileOnFirstUse(await response.text())),
    );
  }
  const template = await (loaded.get(path) as Promise<Template>);
  Handlebars.registerPartial(id, template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<Template[]> {
  return Promise.all(
    Array.isArray(paths)
      ? paths.map((path) => getTemplate(path))
      : Object.entries(paths).map(([id, path]) => getTemplate(path, id)),
  );
}

export async function renderTemplate(path: string, data: Data = {}): Promise<string> {
  return (await getTemplate(path))(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}

Handlebars.registerHelper({
  localize: (key: unknown, { hash }: Call) => i18n.format(String(key), Object.keys(hash).length > 0 ? hash : undefined),
  checked: (value: unknown) => (value ? "checked" : ""),
  disabled: (value: unknown) => (value ? "disabled" : ""),
  concat: (...values: unknown[]) => new Handlebars.SafeString(values.slice(0, -1).join("")),
  ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
  object: ({ hash }: Call) => hash,
  eq: (a: unknown, b: unknown) => a === b,
  ne: (a: unknown, b: unknown) => a !== b,
  lt: (a: number, b: number) => a < b,
  not: (value: unknown) => !value,
  and: (...values: unknown[]) => values.slice(0, -1).every(Boolean),
  or: (...values: unknown[]) => values.slice(0, -1).some(Boolean),
} as Record<string, (...args: never[]) => unknown> as Handlebars.HelperDeclareSpec);
