const paled = new Map<string, string>();

/** A side's color with a share of white in it. Thin things in a dark color would be lost on most maps. */
export function pale(color: string, share: number): string {
  const key = `${color} ${share}`;
  const known = paled.get(key);
  if (known) return known;
  const channels = new PIXI.Color(color).toRgbArray().map((channel) => channel + (1 - channel) * share);
  const made = new PIXI.Color(channels).toHex();
  paled.set(key, made);
  return made;
}
