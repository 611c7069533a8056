import type { ForceRow } from "../../forces/kind.ts";
import { unusual } from "../../forces/look.ts";
import { listedPart, SKIRMISH_LIST, type Listed } from "../force-list.ts";
import { sparse } from "../profile.ts";
import type { Recruit } from "../state.ts";

/** A tank that is no longer the ready profile still looks like a tank. */
function withProfile(row: ForceRow<Listed>, profile: Listed): ForceRow<Listed> {
  const { name, side, image, size } = row;
  const was = SKIRMISH_LIST.usualLook?.(row.profile);
  const drawn = was?.image === "plain" ? undefined : was?.image;
  const look = { image: image ?? drawn, size: size ?? was?.size };
  return { name, side, count: 0, profile, ...unusual(look, SKIRMISH_LIST.usualLook?.(profile)) };
}

/** The rows from which `figures` were set up, with their profiles now. A row whose figures now differ becomes two. */
export function adjustedRows(rows: ForceRow<Listed>[], figures: Recruit[]): ForceRow<Listed>[] {
  const left = [...figures];
  return rows.flatMap((row) => {
    const parts = new Map<string, ForceRow<Listed>>();
    for (const figure of left.splice(0, row.count)) {
      const profile = { ...sparse(figure.profile), ...listedPart(figure) };
      const key = JSON.stringify(profile);
      const part = parts.get(key) ?? withProfile(row, profile);
      parts.set(key, { ...part, count: part.count + 1 });
    }
    return [...parts.values()];
  });
}
