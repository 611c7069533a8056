import * as v from "valibot";

/** A field that no result depends on. A record may use its name for something else, so one that does not fit is ignored. */
export function detail<Output>(
  schema: v.GenericSchema<unknown, Output>,
): v.OptionalSchema<v.GenericSchema<unknown, Output | undefined>, undefined> {
  return v.optional(v.fallback(v.optional(schema), undefined));
}
