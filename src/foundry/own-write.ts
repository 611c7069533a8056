/** The options of a write that the module itself makes. Its guards let such a write through. */
export const OWN_WRITE = { dominoes: true };

export function isOwnWrite(options: object): boolean {
  return "dominoes" in options;
}
