import sanitize from "sanitize-html";
import { type Data, isData, randomID } from "../common/data.ts";
import { ALLOWED_ATTRIBUTES, ALLOWED_SCHEMES, ALLOWED_TAGS } from "../common/html.ts";
import { applyOperation, lineage, listIn, type Operation, sourceIn } from "../common/operation.ts";
import { mayWrite, type Realm } from "../common/permissions.ts";
import { type DocumentName, embeddedIn, type Source, validate } from "../common/schema.ts";

const RULES = {
  allowedTags: ALLOWED_TAGS,
  allowedAttributes: ALLOWED_ATTRIBUTES,
  allowedSchemes: ALLOWED_SCHEMES,
  parseStyleAttributes: false,
};

/** Sanitizes the HTML fields, and gives ids to embedded documents that a parent's update creates. */
function clean(type: DocumentName, data: Data): void {
  const fields = type === "ChatMessage" ? ["content", "flavor"] : ["description"];
  for (const field of fields) if (typeof data[field] === "string") data[field] = sanitize(data[field], RULES);
  if (isData(data.text) && typeof data.text.content === "string") {
    data.text.content = sanitize(data.text.content, RULES);
  }
  for (const [field, child] of embeddedIn(type)) {
    for (const item of (data[field] ?? []) as Data[]) {
      item._id ??= randomID();
      clean(child, item);
    }
  }
}

/** Checks a whole operation, then applies it. It is changed in place into what every browser is told. */
export function write(realm: Realm, user: Source, operation: Operation): void {
  const { action, type, items, options } = operation;
  const line = lineage(realm.world, operation.parent);
  const parent = line.at(-1);
  const taken = new Set(action === "create" ? listIn(realm.world, parent, type).map(({ _id }) => _id) : []);
  if (action === "delete") operation.items = [...new Map(items.map((item) => [item._id, item])).values()];
  for (const item of operation.items) {
    if (action === "create") {
      if (!options.keepId || !item._id) item._id = randomID();
      if (taken.has(item._id)) throw new Error(`The _id [${item._id}] already exists within the ${type} collection`);
      taken.add(item._id);
    }
    const source = action === "create" ? item : sourceIn(realm.world, parent, type, item._id);
    if (!mayWrite(realm, user, action, [...line, { type, source }], item)) {
      throw new Error(`User ${String(user.name)} lacks permission to ${action} ${type} [${item._id}]`);
    }
    validate(type, item);
    clean(type, item);
  }
  applyOperation(realm.world, operation);
}
