import { type Data } from "../../common/data.ts";
import { canvas } from "../canvas/canvas.ts";
import type { Token } from "../canvas/token.ts";
import { session } from "../core/session.ts";
import { settings } from "../core/settings.ts";
import { deprecated } from "../core/strict.ts";
import { Roll } from "../dice/roll.ts";
import { renderMessage } from "../sidebar/message-card.ts";
import type { Actor } from "./actor.ts";
import { Document, type Veto } from "./document.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";
import { collections, currentUser } from "./world.ts";

interface Speaker {
  scene: string | null;
  token: string | null;
  actor: string | null;
  alias: string;
}

/** v14's name of each mode, with v13's. */
export const MODES = { public: "publicroll", gm: "gmroll", blind: "blindroll", self: "selfroll" } as const;
export type Mode = keyof typeof MODES;

export function modeOf(name: unknown): Mode {
  return (Object.keys(MODES) as Mode[]).find((mode) => mode === name || MODES[mode] === name) ?? "public";
}

/** The mode chosen above the chat box. */
export function chosenMode(): Mode {
  return modeOf(settings.get("core", session.generation === 14 ? "messageMode" : "rollMode"));
}

/** The mode that a caller's options ask for: v13 knows only `rollMode`, and v14 warns of it. */
export function modeIn({ rollMode, messageMode }: Data): Mode | undefined {
  if (rollMode && session.generation === 14) deprecated("the rollMode option", "messageMode");
  const name = (session.generation === 14 ? messageMode : undefined) ?? rollMode;
  if (!name) return undefined;
  return name === "roll" ? chosenMode() : modeOf(name);
}

export function withMode(data: Data, mode: Mode): Data {
  const gms = collections.User.filter((user) => user.isGM).map(({ id }) => id);
  return Object.assign(data, {
    whisper: { public: [], gm: gms, blind: gms, self: [session.userId] }[mode],
    blind: mode === "blind",
  });
}

export class ChatMessage extends Document {
  static override documentName = "ChatMessage" as const;
  declare content: string;
  declare flavor: string;
  declare speaker: Speaker;
  declare whisper: string[];
  declare blind: boolean;
  declare timestamp: number;
  declare rolls: Roll[];

  static getSpeaker({
    token,
    actor,
    alias,
  }: { token?: TokenDocument | Token; actor?: Actor; alias?: string } = {}): Speaker {
    const given = token && "document" in token ? token.document : token;
    const figure = given ?? actor?.token ?? (actor ? undefined : canvas.tokens?.controlled[0]?.document);
    const who = figure ? figure.actor : (actor ?? currentUser().character);
    return {
      scene: (figure?.parent ?? canvas.scene)?.id ?? null,
      token: figure?.id ?? null,
      actor: who?.id ?? null,
      alias: alias ?? (figure ?? who ?? currentUser()).name,
    };
  }

  static getSpeakerActor(speaker: Speaker): Actor | null {
    return (
      collections.Scene.get(speaker.scene)?.tokens.get(speaker.token)?.actor ??
      collections.Actor.get(speaker.actor) ??
      null
    );
  }

  static applyRollMode(data: Data, rollMode: string): Data {
    return withMode(data, modeIn({ rollMode }) ?? "public");
  }

  static applyMode(data: Data, mode?: string): Data {
    return withMode(data, mode ? modeOf(mode) : chosenMode());
  }

  override reset(): void {
    super.reset();
    this.rolls = (this._source.rolls as (string | Data)[]).flatMap((roll) => {
      try {
        return [Roll.fromData(typeof roll === "string" ? (JSON.parse(roll) as Data) : roll)];
      } catch (error) {
        console.error(error);
        return [];
      }
    });
  }

  get author(): User | null {
    return collections.User.get(this._source.author as string | null) ?? null;
  }

  get alias(): string {
    return this.speaker.alias || (this.author?.name ?? "");
  }

  get isAuthor(): boolean {
    return this._source.author === session.userId;
  }

  get isRoll(): boolean {
    return this.rolls.length > 0;
  }

  /** A whispered roll shows everyone else a placeholder. GMs do not see other people's whispers. */
  override get visible(): boolean {
    return this.whisper.length === 0 || this.isRoll || this.isAuthor || this.whisper.includes(session.userId);
  }

  get isContentVisible(): boolean {
    return this.whisper.length === 0 || this.whisper.includes(session.userId) || (this.isAuthor && !this.blind);
  }

  override _preCreate(data: Data, options: Data): Veto {
    const mode = modeIn(options);
    this.updateSource({
      author: data.author ?? session.userId,
      timestamp: data.timestamp ?? Date.now(),
      whisper: (this._source.whisper as (string | { _id: string })[]).map((user) =>
        typeof user === "string" ? user : user._id,
      ),
      rolls: this.rolls.map((roll) => JSON.stringify(roll)),
      ...(mode && withMode({}, mode)),
    });
    return undefined;
  }

  renderHTML(): Promise<HTMLElement> {
    return renderMessage(this);
  }
}
