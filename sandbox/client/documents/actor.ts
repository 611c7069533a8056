import { type Data, deepClone, expandObject, merge } from "../../common/data.ts";
import type { Collection } from "../core/collection.ts";
import { CONFIG } from "../core/config.ts";
import { i18n } from "../core/i18n.ts";
import { Document, type Veto } from "./document.ts";
import type { TokenDocument } from "./token.ts";
import { collections } from "./world.ts";

/** The kinds of actor that the game system declares. */
export const actorTypes: string[] = [];

export class ActiveEffect extends Document {
  static override documentName = "ActiveEffect" as const;
  declare img: string | null;
  declare disabled: boolean;

  get statuses(): Set<string> {
    return new Set(this._source.statuses as string[]);
  }
}

export class Actor extends Document {
  static override documentName = "Actor" as const;
  declare readonly parent: TokenDocument | null;
  declare type: string;
  declare img: string;
  declare system: Data;
  declare prototypeToken: Data;
  declare effects: Collection<ActiveEffect>;

  static get TYPES(): string[] {
    return ["base", ...actorTypes];
  }

  get token(): TokenDocument | null {
    return this.parent;
  }

  get statuses(): Set<string> {
    return new Set(this.effects.contents.flatMap((effect) => (effect.disabled ? [] : [...effect.statuses])));
  }

  /** An unlinked token's actor is the world's actor with the token's differences laid over it. */
  override reset(): void {
    const base = collections.Actor.get(this.parent?.actorId);
    if (this.parent && base) {
      this._source = Object.assign(merge(base.toObject(), this.parent._source.delta as Data), { _id: base.id });
    }
    super.reset();
  }

  override _onEmbeddedWrite(): void {
    this.reset();
  }

  override _preCreate(data: Data): Veto {
    if (!actorTypes.includes(this.type)) throw new Error(`Actor validation errors: "${this.type}" is not a valid type`);
    this.updateSource({
      prototypeToken: merge({ name: this.name, texture: { src: this.img } }, (data.prototypeToken ?? {}) as Data),
    });
    return undefined;
  }

  getRollData(): Data {
    return this.system;
  }

  async getTokenDocument(data: Data = {}, context: { parent?: Document } = {}): Promise<TokenDocument> {
    return new CONFIG.Token.documentClass(
      merge({ ...deepClone(this.prototypeToken), actorId: this.id }, expandObject(data)),
      context,
    ) as TokenDocument;
  }

  async toggleStatusEffect(
    id: string,
    { active, overlay = false }: { active?: boolean; overlay?: boolean } = {},
  ): Promise<Document | boolean | undefined> {
    const status = Object.values(CONFIG.statusEffects).find((effect) => effect.id === id);
    if (!status) throw new Error(`Invalid status ID "${id}" provided to Actor#toggleStatusEffect`);
    // A status with a static id knows its effect by that alone.
    const present = this.effects
      .filter((effect) => (status._id ? effect.id === status._id : effect.statuses.has(id)))
      .map((effect) => effect.id);
    if (present.length > 0) {
      if (!active) await this.deleteEmbeddedDocuments("ActiveEffect", present);
      return Boolean(active);
    }
    if (active === false) return undefined;
    const data = {
      _id: status._id,
      name: i18n.localize(status.name),
      img: status.img,
      statuses: [id],
      flags: overlay ? { core: { overlay } } : {},
    };
    return (await this.createEmbeddedDocuments("ActiveEffect", [data], { keepId: true }))[0];
  }
}
