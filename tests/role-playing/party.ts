import { idOf, SPACE } from "../skirmish/field.ts";
import { USERS } from "../table.ts";

const ABILITIES = ["str", "dex", "con", "int", "wis", "cha"];

function item(name, type, system) {
  return { _id: idOf("i", name), name, type, system };
}

function activities(activity) {
  const _id = "dnd5eactivity000";
  return { [_id]: { _id, activation: { type: "action" }, ...activity } };
}

function weapon(name, ability, [number, denomination], range) {
  return item(name, "weapon", {
    equipped: true,
    damage: { base: { number, denomination } },
    range: { value: null, long: null, reach: null, units: "ft", ...range },
    activities: activities({ type: "attack", attack: { ability }, damage: { includeBase: true, parts: [] } }),
  });
}

function spell(name, level, feet, [number, denomination], activity) {
  return item(name, "spell", {
    level,
    range: { value: String(feet), units: "ft" },
    activities: activities({ ...activity, damage: { parts: [{ number, denomination }] } }),
  });
}

function sheet(scores, { hp, ac, walk = 30, spellcasting = "" }, details) {
  return {
    abilities: Object.fromEntries(ABILITIES.map((id, index) => [id, { value: scores[index] }])),
    attributes: {
      ac: { override: ac },
      hp: { value: hp, max: hp, temp: 0, tempmax: 0 },
      movement: { speeds: { walk: String(walk) }, units: "ft" },
      spellcasting,
    },
    details,
  };
}

const SAVE = { type: "save", save: { dc: { calculation: "spellcasting" } } };
const level = (name) => item(name, "class", { identifier: name.toLowerCase(), levels: 5 });

/** Characters of the fifth level, each with the seat of its player. */
const CHARACTERS = {
  Fighter: {
    seat: "player1",
    system: sheet([18, 12, 14, 10, 12, 8], { hp: 44, ac: 18 }, {}),
    items: [
      level("Fighter"),
      weapon("Longsword", "str", [1, 8], { reach: 5 }),
      item("Extra Attack", "feat", { identifier: "extra-attack" }),
    ],
  },
  Wizard: {
    seat: "player2",
    system: sheet([8, 14, 12, 18, 12, 10], { hp: 27, ac: 12, spellcasting: "int" }, {}),
    items: [
      level("Wizard"),
      weapon("Quarterstaff", "str", [1, 6], { reach: 5 }),
      spell("Fire Bolt", 0, 120, [2, 10], { type: "attack", attack: { ability: "spellcasting" } }),
      spell("Fireball", 3, 150, [8, 6], SAVE),
    ],
  },
  Rogue: {
    seat: "player3",
    system: sheet([10, 18, 12, 12, 12, 14], { hp: 33, ac: 16, walk: 25 }, {}),
    items: [level("Rogue"), weapon("Shortbow", "dex", [1, 6], { value: 80, long: 320 })],
  },
  Cleric: {
    seat: "player4",
    system: sheet([14, 10, 14, 10, 18, 12], { hp: 38, ac: 18, spellcasting: "wis" }, {}),
    items: [level("Cleric"), weapon("Mace", "str", [1, 6], { reach: 5 }), spell("Sacred Flame", 0, 60, [2, 8], SAVE)],
  },
};

const MONSTERS = {
  Goblin: {
    system: sheet([8, 14, 10, 10, 8, 8], { hp: 7, ac: 15 }, { cr: 0.25 }),
    items: [weapon("Scimitar", "dex", [1, 6], { reach: 5 }), weapon("Shortbow", "dex", [1, 6], { value: 80 })],
  },
  Ogre: {
    system: sheet([19, 8, 16, 5, 7, 7], { hp: 59, ac: 11, walk: 40 }, { cr: 2 }),
    items: [weapon("Greatclub", "str", [2, 8], { reach: 5 })],
  },
  /** Its sheet was never filled in. */
  Statue: { system: {}, items: [] },
};

function token(name, actor, [x, y], more = {}) {
  return {
    _id: idOf("t", name),
    name: actor,
    x: x * SPACE,
    y: y * SPACE,
    actorId: idOf("a", actor),
    disposition: -1,
    displayName: 50,
    texture: { src: "modules/dominoes/assets/tokens/figure.svg" },
    ...more,
  };
}

/**
 * A world for the imitation dnd5e: four characters and some monsters in an ordinary encounter, with nothing of the
 * module's on them. An actor's id is `idOf("a", name)`, and a token's is `idOf("t", "Fighter")` or `idOf("t", "Goblin 1")`.
 */
export function partyWorld({ goblins = 4, ogre = true, statue = false } = {}) {
  const sceneId = idOf("s", "cave");
  const linked = { actorLink: true, disposition: 1 };
  const tokens = [
    ...Object.keys(CHARACTERS).map((name, index) => token(name, name, [5, 2 + index], linked)),
    ...Array.from({ length: goblins }, (_, index) =>
      token(`Goblin ${index + 1}`, "Goblin", [10 + Math.floor(index / 5), 1 + (index % 5)]),
    ),
    ...(ogre ? [token("Ogre", "Ogre", [10, 6], { width: 2, height: 2 })] : []),
    ...(statue ? [token("Statue", "Statue", [13, 7])] : []),
  ];
  const characters = Object.entries(CHARACTERS).map(([name, { seat, ...data }]) => ({
    _id: idOf("a", name),
    name,
    type: "character",
    ownership: { default: 0, [USERS[seat]]: 3 },
    prototypeToken: { name, ...linked },
    ...data,
  }));
  const monsters = Object.entries(MONSTERS).map(([name, data]) => ({
    _id: idOf("a", name),
    name,
    type: "npc",
    ...data,
  }));
  return structuredClone({
    Actor: [...characters, ...monsters],
    Scene: [
      {
        _id: sceneId,
        name: "Cave",
        active: true,
        width: 16 * SPACE,
        height: 10 * SPACE,
        padding: 0,
        tokenVision: false,
        backgroundColor: "#5c574e",
        grid: { type: 1, size: SPACE, distance: 5, units: "ft" },
        tokens,
      },
    ],
    Combat: [
      {
        scene: sceneId,
        active: true,
        combatants: tokens.map(({ _id, actorId }) => ({ _id: idOf("c", _id), tokenId: _id, sceneId, actorId })),
      },
    ],
  });
}
