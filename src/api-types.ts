/**
 * The types of `game.modules.get("dominoes").api` and of the module's hooks. The build ships this file as `api.d.ts`,
 * so it imports nothing. Later releases may add to these shapes, and never change or remove what is here.
 */

export type GameName = "skirmish" | "synergy" | "orders";

/** `"6-3"`. In a skirmish the first end defends and the second attacks. */
export type Tile = `${number}-${number}`;

/** A Combat document. With Foundry's own types at hand, pass `Combat` as the type argument of `DominoesHooks`. */
export interface Encounter {
  id: string | null;
}

/** Without `combat`, a call is about the game on the viewed encounter, or else the latest of its kind. */
export interface Where {
  combat?: Encounter | null;
}

export interface Side {
  id: string;
  name: string;
  /** The caller may act for it. */
  mine: boolean;
}

export interface GameApi<Table, Options = Where> {
  /** A copy of the running game as the caller may know it, or null if there is none. */
  table(where?: Options): Table | null;
  /** Opens the game's window or, for a GM with no game running, its set-up. */
  open(where?: Options): void;
  /** Takes back the last action, if the caller may. */
  undo(where?: Options): Promise<boolean>;
  /** The running game's record, which holds every secret: null for anyone but a GM. */
  record(where?: Options): object | null;
}

export interface Figure {
  /** Its combatant's id. */
  id: string;
  name: string;
  side: string;
  status: "standing" | "pinned" | "killed" | "reserve" | "exited" | "fled";
  /** What killing it scores. */
  value: number;
  /** The caller may act for it. On a shared side a character is its owner's. */
  mine: boolean;
  acted: boolean;
  /** `tile` is null unless it is face up or the caller's side has seen it. */
  aims: { target: string; tile: Tile | null }[];
}

export interface Objective {
  /** The id of its Region. */
  id: string;
  name: string;
  kind: "hold" | "exit";
  points: number;
  when: "turn" | "end";
  /** The sides that may score it. */
  sides: string[];
  /** Who held it at the last reveal: one side and its allies, or none. */
  holders: string[];
  contested: boolean;
}

export interface Reserves {
  side: string;
  /** The turn in which they come on. */
  turn: number;
  figures: string[];
}

export interface RunningSkirmish {
  turn: number;
  phase: "initiative" | "action" | "reveal" | "over";
  /** The side to move. */
  side: string | null;
  /** The figures that may act now: only one, once it is forced or has begun. */
  ready: string[];
  /** The tiles among which the caller must choose before play goes on. */
  choices: Tile[];
  sides: Side[];
  figures: Figure[];
  /** By side. Allies show the same score. */
  scores: Record<string, number>;
  objectives: Objective[];
  /** Those still to come, soonest first. */
  reserves: Reserves[];
  /** The sides that are deploying or placing reserves, and have yet to say Ready. */
  placing: string[];
  /** Null until the game is over, and empty for a draw. */
  winners: string[] | null;
}

export interface EncounterRequest extends Where {
  /** Adjusts the monsters until the party wins about 95%, 80% or 55% of games. Without it they stay as they are. */
  difficulty?: "easy" | "fair" | "deadly";
}

export interface PlannedFigure {
  /** Its token's uuid. */
  token: string;
  name: string;
  /** Otherwise it is a monster. */
  party: boolean;
  /** What differs from the plain figure. */
  profile: Record<string, number | undefined>;
  /** How its sheet gave its profile, and what was missing or odd there, in the caller's language. */
  reasons: string[];
  note?: string;
}

export interface EncounterPlan {
  /** The party's chance to win with these figures, from 0 to 1. */
  chance: number;
  /** False if the difficulty is out of reach. The figures are then unadjusted. */
  reached: boolean;
  /** If it is out of reach: the monsters to add, or below zero to remove. It is 0 if no number would help. */
  add: number;
  /** The outcome and the changes, in the caller's language. */
  summary: string;
  details: string[];
  figures: PlannedFigure[];
}

export interface SkirmishApi extends GameApi<RunningSkirmish> {
  aim(request: Where & { figure: string; target: string; modifier?: number }): Promise<boolean>;
  /** Holds fire, stands a pinned figure up, or leaves its other weapons unused. */
  hold(request: Where & { figure: string }): Promise<boolean>;
  /** Spends the figure's activation on something that the game does not judge, such as a spell. */
  other(request: Where & { figure: string }): Promise<boolean>;
  /** Plays one of the table's `choices`. */
  choose(request: Where & { tile: Tile }): Promise<boolean>;
  /** Reveals the tiles, draws for the next turn, or says Ready. */
  next(where?: Where): Promise<boolean>;
  /** Opens Party against monsters, for a GM. */
  openEncounter(where?: Where): Promise<boolean>;
  /** Reads an encounter's sheets and forecasts it, for a GM. It changes nothing. */
  planEncounter(request?: EncounterRequest): Promise<EncounterPlan | null>;
  /** Starts the skirmish that `planEncounter` describes, unless its difficulty is out of reach. */
  startEncounter(request?: EncounterRequest & { monsters?: "gm" | "module" }): Promise<boolean>;
}

export interface Order {
  text: string;
  /** The ids of the actions that it covers. */
  actions: string[];
}

export interface Unit {
  id: string;
  name: string;
  side: string;
  /** The combatant ids of its bases. */
  bases: string[];
  /** What its command has left. */
  pips: number;
  engaged: boolean;
  /** Null if it has none, or it is the enemy's and the battle is not over. */
  order: Order | null;
  disordered: boolean;
  /** Those of its `bases` that it has lost. */
  fallen: string[];
}

/** An army has `lost` so many of its `bases`, and breaks when that is `breaksAt`. */
export interface Army {
  side: string;
  bases: number;
  lost: number;
  breaksAt: number;
  broken: boolean;
}

export interface Maneuver {
  /** One unit, or a group. */
  units: string[];
  action: string;
  /** Where its center is to go, in the scene's pixels. */
  goal?: { x: number; y: number };
  /** For a wheel or a turn: degrees clockwise. */
  angle?: number;
  /** The enemy unit to charge or to shoot at. */
  target?: string;
}

export interface OrdersTable {
  /** 0 while the armies deploy. */
  round: number;
  /** The side whose bound it is. */
  side: string | null;
  sides: Side[];
  /** Without those that are lost, and the enemy's hidden ones. */
  units: Unit[];
  /** Empty in a battle without fights. The enemy's hidden bases are not counted. */
  armies: Army[];
  /** Null until the battle is over, and empty if nobody won. */
  winners: string[] | null;
}

export interface OrdersApi extends GameApi<OrdersTable> {
  /** Pays whatever the action costs. True means that it was attempted: `dominoes.attempt` says how it went. */
  act(request: Where & { unit: string; action: string }): Promise<boolean>;
  /** Replaces the unit's orders. An engaged unit may have to pay, and may fail. */
  order(request: Where & { unit: string } & Order): Promise<boolean>;
  /** Attempts an action as `act` does, and moves the bases if it succeeds. */
  maneuver(request: Where & Maneuver): Promise<boolean>;
  /** Chooses whom a unit aims at in this bound's fight. */
  aim(request: Where & { unit: string; target: string }): Promise<boolean>;
  /** Ends this bound, with its fight if the battle has them, and starts the next, or the first. */
  next(where?: Where): Promise<boolean>;
}

export interface RunningEvening {
  /** In the order played. */
  chain: Tile[];
  boneyard: number;
  stakes: number;
  /** By user id. */
  hands: Record<string, Tile[]>;
}

export interface SynergyOptions {
  bag?: "2d6" | "double-9-3d6" | "double-9-d20" | "exact-3d6" | "exact-d20";
  hands?: "off" | "dealt" | "refilled";
  limit?: number | null;
  criticals?: boolean;
  manyChains?: boolean;
  clearAfterCombat?: boolean;
  cascade?: boolean;
  shatter?: boolean;
  events?: boolean;
  bonus?: "full" | "half" | "capped";
  /** The most that a capped bonus scores, from 1 to 12. */
  cap?: number;
}

export interface RollRequest {
  /** A number, or a formula on the actor's roll data. */
  modifier?: number | string;
  label?: string;
  edge?: "normal" | "advantage" | "disadvantage";
  mode?: "public" | "gm" | "blind" | "self";
}

export interface Play {
  /** A `sample` is a roll that stays off the chain. */
  kind: "play" | "shatter" | "sample";
  user: string;
  tile: Tile;
  /** The tile that it attached to. */
  host: Tile | null;
  natural: number;
  synergy: number;
  modifier: number;
  total: number;
  outcome: "normal" | "failure" | "critical";
  label: string;
}

export interface CallRequest {
  /** What is rolled. Under dnd5e, a skill, a check or a save takes each sheet's modifier. */
  label: string;
  target?: number | null;
  /** Everyone's modifier: a number, or a formula on each character's roll data. */
  modifier?: number | string;
  /** User ids. The default is the players who are connected, or all of them if none is. */
  users?: string[];
}

/** A call for a roll, as it stands. */
export interface GroupRoll {
  label: string;
  target: number | null;
  status: "open" | "ended" | "cancelled";
  /** Whether at least half of those who rolled passed. Null unless it has ended, with a target and a roll. */
  success: boolean | null;
  /** Those who have rolled come first, in their order. */
  party: {
    user: string;
    name: string;
    excused: boolean;
    tile: Tile | null;
    total: number | null;
    passed: boolean | null;
  }[];
}

export interface SynergyApi extends GameApi<RunningEvening, undefined> {
  /** Starts an evening, as a GM. */
  start(options?: SynergyOptions): Promise<boolean>;
  /** Draws, and plays for the highest total. Null if the roll was refused, or is blind. */
  roll(request?: RollRequest): Promise<Play | null>;
  /** Calls for a roll, as a GM. It ends the call that is open. */
  call(request: CallRequest): Promise<boolean>;
  /** Rolls for the open call, and asks if there is a choice of ends. Only a GM may name another `user`. */
  answer(request?: Pick<RollRequest, "modifier" | "edge"> & { user?: string }): Promise<Play | null>;
  /** Lets a player off the open call, as a GM. */
  excuse(request: { user: string }): Promise<boolean>;
  /** Ends the open call with the rolls that it has, or cancels it, as a GM. */
  endCall(request?: { cancel?: boolean }): Promise<boolean>;
  /** The evening's latest call, open or not. */
  lastCall(): GroupRoll | null;
}

export interface DominoesApi {
  /** Makes a scene with a game ready to play, as a GM. */
  loadExample(game: GameName): Promise<void>;
  /** Opens the gallery of scenarios, as a GM. */
  showScenarios(): Promise<void>;
  /** Makes a scene of a scenario file, given as its text or its data, and starts its game, as a GM. */
  loadScenario(file: string | object): Promise<boolean>;
  skirmish: SkirmishApi;
  synergy: SynergyApi;
  orders: OrdersApi;
}

/** What each hook's listener is given. */
export interface DominoesHooks<Combat = Encounter> {
  "dominoes.aim": { combat: Combat | null; figure: string; target: string; modifier: number; melee: boolean };
  "dominoes.reveal": {
    combat: Combat | null;
    turn: number;
    /** For each figure that was aimed at. */
    results: Record<string, "unhurt" | "pinned" | "wounded" | "killed">;
  };
  "dominoes.score": {
    combat: Combat | null;
    turn: number;
    side: string;
    /** Negative when a ruling takes a score back. */
    points: number;
    cause: "kill" | "exit" | "hold";
    /** Null for a `hold`, and for a figure that is hidden from this user. */
    figure: string | null;
    /** Null for a `kill`. */
    objective: string | null;
  };
  /** Called a turn ahead, and again when they have `arrived`. */
  "dominoes.reserves": Reserves & { combat: Combat | null; arrived: boolean };
  "dominoes.play": Play;
  "dominoes.call": GroupRoll;
  "dominoes.fight": {
    combat: Combat | null;
    round: number;
    /** For each unit that was aimed at, unless it is hidden from this user. */
    results: Record<string, "holds" | "disordered" | "recoils" | "loses-base">;
  };
  "dominoes.attempt": {
    combat: Combat | null;
    unit: string;
    name: string;
    kind: "act" | "order" | "face";
    /** Null unless `kind` is `act`. */
    action: string | null;
    cost: number;
    chance: number;
    /** Null if there was no test. */
    roll: number | null;
    success: boolean;
  };
}
