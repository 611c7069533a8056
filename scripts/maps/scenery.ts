import { bones, hoard, stairs, torch } from "./dungeon.ts";
import { boards, flagstones, moss, plowed, rails, roads, yard } from "./ground.ts";
import { LANDS } from "./lands.ts";
import { barrels, bridge, campfire, cart, crate, graves, millstone, shrine, stumps, well } from "./props.ts";
import { corners, spots } from "./shapes.ts";
import type { Scenery } from "./sheet.ts";

const DRUM = "#8c4a38";

/** By the names of the scenarios' files. */
export const SCENERY: Record<string, Scenery | undefined> = {
  lesson: {
    land: LANDS.summer,
    under: (sheet) => [
      roads(sheet, 110, spots("-50,600 400,560 600,400 900,380 1100,640 1400,640 1850,580")),
      yard(sheet, corners([730, 340, 400, 450])),
      plowed(sheet, [1590, 850, 190, 300]),
    ],
    over: () => [well([920, 600]), barrels([1010, 350], 3), cart([1180, 190], 80)],
  },
  "ford-of-alders": {
    land: LANDS.summer,
    under: (sheet) => [roads(sheet, 110, spots("1800,2250 1820,1800 1960,1300 1900,800 2060,300 2100,-50"))],
    over: () => [cart([2080, 1820], 70), barrels([1520, 1800], 3), campfire([2500, 200])],
  },
  "amber-steppe": {
    land: LANDS.desert,
    under: (sheet) => [roads(sheet, 100, spots("-50,2020 700,1960 1500,1900 2200,1780 3000,1880 3650,1820"))],
    over: () => [cart([1420, 1910], -5), cart([1720, 1870], -10), crate([1570, 2000], 20), campfire([2300, 170])],
  },
  "millers-heath": {
    land: LANDS.autumn,
    under: (sheet) => [
      roads(sheet, 110, spots("1700,2250 1760,1800 1900,1200 1850,600 1800,-50")),
      yard(sheet, corners([1200, 30, 1100, 290])),
      plowed(sheet, [240, 1740, 520, 300]),
    ],
    over: () => [millstone([1650, 200]), well([1970, 240]), cart([1500, 1980], 80), barrels([2300, 120], 3)],
  },
  "harrow-mill": {
    land: LANDS.summer,
    under: (sheet) => [
      roads(sheet, 110, spots("-50,1100 400,1180 900,1120 1400,1080 1800,1030 2200,1030 2750,960")),
      roads(sheet, 70, spots("1490,1250 1490,1400 1240,1440 1220,1850")),
      yard(sheet, corners([1110, 800, 630, 490])),
      plowed(sheet, [1220, 60, 480, 240]),
      plowed(sheet, [2250, 610, 330, 130]),
    ],
    over: () => [
      bridge([1780, 940, 380, 180]),
      boards([1200, 400, 500, 400]),
      millstone([1600, 490]),
      barrels([1240, 720], 4),
      cart([1630, 880], 10, "#c9bfa8"),
    ],
  },
  "cold-road": {
    land: LANDS.snow,
    under: (sheet) => [
      roads(
        sheet,
        100,
        spots("-50,920 450,900 650,480 1300,480 1900,430 2750,430"),
        spots("-50,920 450,900 750,1220 1500,1170 2100,1130 2300,1400 2750,1400"),
      ),
    ],
    over: () => [
      boards([100, 300, 400, 300]),
      boards([1760, 1240, 320, 260]),
      campfire([2130, 540]),
      cart([640, 1350], 100),
      crate([2010, 1450], 10),
      barrels([140, 350], 2),
    ],
  },
  "salt-wells": {
    land: LANDS.desert,
    under: (sheet) => [
      roads(sheet, 120, spots("-50,960 600,1000 1200,860 1600,1100 2100,1000 2750,900")),
      yard(sheet, spots("1400,700 2150,680 2150,1080 2000,1560 1440,1560")),
    ],
    over: () => [
      flagstones([1500, 260, 460, 380]),
      barrels([1650, 1240], 6, DRUM),
      barrels([1650, 1420], 6, DRUM),
      barrels([1830, 310], 4, DRUM),
      crate([1560, 590], 0),
      crate([2000, 1190], 15),
      crate([2010, 1260], -5),
      well([2080, 780]),
    ],
  },
  "tinder-gulch": {
    land: LANDS.badlands,
    under: (sheet) => [
      roads(sheet, 190, spots("-50,400 600,460 1350,900 2100,460 2750,400"), spots("1350,800 1350,1850")),
      yard(sheet, spots("1050,500 1650,500 1720,900 1550,1180 1150,1180 980,900")),
      rails(spots("2150,1640 1900,1640 1650,1700 1600,1850")),
    ],
    over: () => [
      boards([1120, 160, 460, 300]),
      boards([1000, 920, 60, 260]),
      boards([1640, 920, 60, 260]),
      cart([1335, 820], -15, "#d5dde6"),
      crate([1290, 920], 25),
      barrels([1170, 210], 4),
      well([560, 1220]),
      barrels([2115, 1170], 3, DRUM),
      cart([290, 930], 80),
      campfire([2430, 930]),
    ],
  },
  "sunken-vault": {
    land: LANDS.dungeon,
    under: () => [flagstones([0, 0, 2400, 1400])],
    over: (sheet) => [
      stairs([100, 550, 120, 300]),
      hoard(sheet, [2050, 570, 240, 260]),
      graves([290, 1210], 3),
      bones([860, 690], 20),
      bones([640, 190], 160),
      bones([1990, 920], -50),
      campfire([1450, 700]),
      barrels([1660, 150], 4),
      crate([1740, 1140], 10),
      ...spots("650,440 650,860 1040,440 1040,960 1760,500 1760,900 2260,350 2260,950").map(torch),
    ],
  },
  "abbey-fields": {
    land: LANDS.autumn,
    under: (sheet) => [
      roads(sheet, 110, spots("-50,1000 500,1040 1000,990 2000,1010 2500,960 3050,1000")),
      yard(sheet, corners([1370, 130, 260, 240])),
      yard(sheet, corners([1220, 1600, 480, 300])),
      plowed(sheet, [900, 1180, 200, 260]),
    ],
    over: (sheet) => [
      flagstones([1160, 740, 680, 520]),
      moss(sheet, [1210, 790, 580, 420]),
      stumps([1305, 870], 4),
      stumps([1305, 1130], 4),
      shrine([1500, 250]),
      graves([1900, 640], 3),
      graves([1900, 730], 3),
      cart([1480, 1740], -20, "#c9b96b"),
      barrels([1560, 1820], 3),
    ],
  },
};
