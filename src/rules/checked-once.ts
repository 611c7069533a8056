import * as v from "valibot";

/**
 * For the items of a state's long lists. A new state shares most of them with the last, and none is ever edited, so one
 * that has passed is not checked again.
 */
export function checkedOnce<Input, Output>(schema: v.GenericSchema<Input, Output>): v.GenericSchema<Input, Output> {
  const passes = new WeakMap<object, v.GenericSchema<Input, Output>>();
  return v.lazy((input) => {
    if (typeof input !== "object" || input === null) return schema;
    const known = passes.get(input);
    if (known) return known;
    const parsed = v.safeParse(schema, input, { abortEarly: true });
    if (!parsed.success) return schema;
    const passed = v.pipe(
      v.custom<Input>(() => true),
      v.transform(() => parsed.output),
    );
    passes.set(input, passed);
    return passed;
  });
}
