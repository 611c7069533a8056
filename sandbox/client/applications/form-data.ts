import type { Data } from "../../common/data.ts";

type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

function valueOf(field: Field): unknown {
  if (field instanceof HTMLSelectElement && field.multiple) return [...field.selectedOptions].map(({ value }) => value);
  if (field instanceof HTMLInputElement && field.type === "checkbox") {
    if (!field.hasAttribute("value") || field.dataset.dtype === "Boolean") return field.checked;
    return field.checked ? field.value : null;
  }
  if (field.dataset.dtype === "Boolean") return field.value === "true";
  if (field.dataset.dtype === "Number" || ["number", "range"].includes(field.type)) {
    return field.value === "" ? null : Number(field.value);
  }
  return field.value.trim();
}

/** `object` has flat, dotted keys. Fields that share a name give an array, with null for a box that is not ticked. */
export class FormDataExtended extends FormData {
  readonly object: Data = {};

  constructor(form: HTMLFormElement) {
    super(form);
    const groups = new Map<string, Field[]>();
    for (const field of form.querySelectorAll<Field>(":is(input, select, textarea)[name]:not(:disabled)")) {
      groups.set(field.name, [...(groups.get(field.name) ?? []), field]);
    }
    for (const [name, fields] of groups) {
      const shown =
        fields[0]?.type === "radio" ? fields.filter((field) => (field as HTMLInputElement).checked) : fields;
      const values = shown.map((field) => valueOf(field));
      this.object[name] = values.length > 1 ? values : (values[0] ?? null);
    }
  }
}
