import type { Replica } from "../../src/referee/replica.ts";
import type { ChatCard } from "../../src/referee/ports.ts";
import type { Entry, Stored } from "../../src/referee/stored.ts";
import type { GameTypes, Refusal } from "../../src/rules/game.ts";
import type { Script } from "./script.ts";
import { Wiretap } from "./wiretap.ts";
import type { Posted, World } from "./world.ts";

/** One thing that a person asked for, however often they clicked or tried again. */
export interface Wish {
  command: { do: string; ticket: number; entry?: number };
  /** Null for an acknowledgement. */
  answers: (Refusal | null)[];
  /** The tab that it was made in. */
  from: { dead: boolean };
  /** The ticket of the wish that this one copies: a slow double click, or a teammate's same idea. */
  echoes?: number;
}

/** All that people saw during one evening, kept apart from what the referee stored. */
export class Minutes {
  readonly wishes: Wish[] = [];
  /** The key of every log entry that any tab showed. */
  readonly seen = new Set<string>();
  /** The keys of the entries whose sender was told that they went through after all. */
  readonly announced = new Set<string>();
  readonly effects: string[] = [];
  readonly errors = new Set<string>();
  readonly claims = new Set<string>();
  /** A deposed tab wrote to the tracker or a token after the game had ended. */
  strayWrite = false;
  readonly wiretap: Wiretap;

  constructor(
    private readonly script: Script,
    /** The cards of this entry cannot be rendered. */
    readonly brokenCard: number,
    /** The entries up to this one were played on an earlier evening, whose chat is gone. */
    readonly earlier = 0,
  ) {
    this.wiretap = new Wiretap(script.game);
    // What an earlier release stored was never secret.
    if (earlier) this.wiretap.endings.add(0);
  }

  cardsOf({ events, seq, key }: Entry): (ChatCard<Posted> & Posted)[] {
    if (seq <= this.earlier) return [];
    const carded = events.filter(({ type }) => this.script.carded.includes(type));
    return carded.map((_, index) => {
      const tells = `${key}/${index}`;
      const content = async () => {
        if (seq === this.brokenCard) throw new Error("template: broken");
        return { tells };
      };
      return { key: `${seq}-${index}`, tells, content };
    });
  }

  shown({ reading, fault }: Replica<GameTypes>, fresh: Entry[]): void {
    if (reading) this.seen.add(reading.head.last);
    else this.errors.add(`a tab could not read the game: ${JSON.stringify(fault)}`);
    if (reading) this.wiretap.shown(reading);
    for (const { key } of fresh) this.seen.add(key);
  }

  stored(before: World, after: World): void {
    this.wiretap.stored(before, after);
    const { claim, books } = after.table as Stored;
    if (books[claim]?.head) this.claims.add(claim);
  }

  /** The evening's own mishaps are rightly reported to the GM. Anything else is a fault. */
  reported(error: unknown): void {
    if (!/^Error: (server|template):/.test(String(error))) this.errors.add(String((error as Error).stack ?? error));
  }
}
