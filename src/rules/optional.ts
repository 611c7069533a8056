/** Sets an optional field, or deletes it if the value is false, zero or empty. */
export function setOrDelete<Owner extends object, Key extends keyof Owner>(
  owner: Owner,
  key: Key,
  value: Owner[Key] | undefined,
): void {
  const isEmpty = !value || (Array.isArray(value) && !value.length);
  if (isEmpty) Reflect.deleteProperty(owner, key);
  else owner[key] = value;
}
