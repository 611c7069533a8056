import { isRefusal } from "../../rules/game.ts";
import type { UnitProfile } from "../../rules/orders/profile.ts";
import { stageExample } from "../example.ts";
import { dotted } from "../gaps.ts";
import { t, warn } from "../text.ts";
import { setupOf, startBattle } from "./setup.ts";

const INCH = 50;
const ART = "modules/dominoes/assets/orders";

/** A unit's art and name, its command, how many bases it has, its top left corner in inches, and its profile. */
type Troops = [string, string, number, number, number, Partial<UnitProfile>];

const ROMANS: Troops[] = [
  ["scorpions", "center", 1, 6.5, 15.5, { artillery: true, move: 1, range: 16 }],
  ["legion", "center", 2, 9.5, 13.5, { move: 3, tactics: ["testudo"] }],
  ["veterans", "center", 1, 14, 13.5, { class: "superior", move: 3, tactics: ["testudo"] }],
  ["archers", "wing", 1, 17.5, 13.5, { move: 3, range: 4 }],
  ["cavalry", "wing", 1, 21, 14, { move: 5 }],
];
const GAULS: Troops[] = [
  ["slingers", "host", 1, 6.5, 3.5, { class: "irregular", move: 3, range: 4 }],
  ["warband", "host", 2, 10, 4.5, { class: "irregular", move: 3, tactics: ["schiltron"] }],
  ["nobles", "host", 1, 15, 4.5, { class: "superior", move: 3 }],
  ["horse", "riders", 2, 18.5, 3, { class: "irregular", move: 5 }],
];

const named = (key: string): string => t(`DOMINOES.orders.example.${key}`);

function tokens(army: Troops[], rotation: number): TokenDocument.CreateData[] {
  return army.flatMap(([key, command, length, x, y, profile]) =>
    Array.from({ length }, (_, index) =>
      dotted({
        name: length > 1 ? `${named(key)} ${index + 1}` : named(key),
        displayName: CONST.TOKEN_DISPLAY_MODES.NONE,
        texture: { src: `${ART}/${key}.svg` },
        x: (x + 2 * index) * INCH,
        y: y * INCH,
        width: 2,
        height: 1,
        rotation,
        flags: { dominoes: { unit: { ...profile, unit: named(key), command: named(command) } } },
      }),
    ),
  );
}

/** Romans against Gauls, on a table of 24 by 18 inches, deployed and waiting for their orders. */
export async function loadExampleBattle(): Promise<void> {
  const size = { width: 24 * INCH, height: 18 * INCH };
  const { combat, draft } = await stageExample({
    game: "orders",
    scene: dotted({
      name: named("scene"),
      ...size,
      // On a laptop this leaves the armies between the panel and the sidebar.
      initial: { x: 12.6 * INCH, y: 9 * INCH, scale: 0.62 },
      grid: { type: CONST.GRID_TYPES.GRIDLESS, size: INCH, distance: 1, units: named("units") },
      // A drawing, since v13 and v14 keep a scene's background in different places.
      drawings: [
        {
          author: game.user.id,
          shape: { type: "r", ...size },
          fillType: CONST.DRAWING_FILL_TYPES.PATTERN,
          fillColor: "#ffffff",
          fillAlpha: 1,
          texture: `${ART}/field.svg`,
          strokeWidth: 0,
          locked: true,
        },
      ],
    }),
    sides: [
      { id: "romans", name: named("romans"), color: "#c8372d", tokens: tokens(ROMANS, 180) },
      { id: "gauls", name: named("gauls"), color: "#2f7fd1", tokens: tokens(GAULS, 0) },
    ],
  });
  const battle = await startBattle(combat, setupOf(combat, draft));
  if (isRefusal(battle)) warn(battle);
}
