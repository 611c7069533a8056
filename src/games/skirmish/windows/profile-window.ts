import type { Part } from "../../../foundry/encounter/setup-draft.ts";
import { report, t, templatePath, warn } from "../../../foundry/text.ts";
import { refuse, type Refusal } from "../../../rules/game.ts";
import {
  PLAIN,
  PROFILE_FIELDS,
  profileSchema,
  type Profile,
  type ProfileField,
} from "../../../rules/skirmish/profile.ts";
import { fieldFault } from "../../../ui/setup/fields.ts";
import { DominoesWindow, valueOf, type Actions, type Field, type Fields } from "../../../ui/shared/window.ts";
import { editProfiles, profileOf } from "../documents/profiles.ts";
import { pointAtAttributes } from "../sheets/paths-window.ts";
import { canReadSheets, isDnd5e } from "../sheets/paths.ts";
import {
  deletePreset,
  hasPreset,
  LONGEST_PRESET_NAME,
  presets,
  sameProfile,
  savePreset,
  withPreset,
  type Preset,
} from "../sheets/presets.ts";
import {
  fightOf,
  forgetOnActors,
  keepOnActors,
  keptContext,
  readSheets,
  type KeptContext,
  type Reading,
} from "../sheets/profile-tools.ts";
import { outOfBounds } from "./bounds.ts";
import { stanceIn } from "./conduct-form.ts";
import { PARTS_IN_PLAY, partsContext, type PartsContext, type PartStore } from "./parts-form.ts";
import { profilesContext, type ProfilesContext } from "./profile-context.ts";

type Token = TokenDocument.Implementation;

/** Where the window reads and keeps profiles: on the tokens, or in a set-up that has not begun. */
export interface ProfileStore {
  read(token: Token): Profile;
  edit(tokens: Token[], change: (profile: Profile) => Profile): Promise<Refusal | null>;
  parts: PartStore;
  /** All whose sheets a sheet is measured against, if they are not those of an encounter. */
  fight?(): Token[];
}

interface ToolsContext {
  kept: KeptContext;
  readings: Reading[];
  canPoint: boolean;
  /** The GM's own preset that these tokens have. */
  ownPreset?: Preset;
  longestName: number;
}

const ON_TOKENS: ProfileStore = { read: profileOf, edit: editProfiles, parts: PARTS_IN_PLAY };

/** Edits the profiles of many tokens at once. A field in which they differ is left alone until it is typed in. */
export class ProfileWindow extends DominoesWindow {
  static override DEFAULT_OPTIONS = {
    id: "dominoes-profiles",
    window: { title: "DOMINOES.skirmish.profiles.title", icon: "fa-solid fa-sliders" },
    position: { width: 440, top: 8 },
  };
  static override PARTS = {
    profiles: { template: templatePath("skirmish/profiles"), scrollable: [".dominoes-profile-form"] },
  };

  static #only?: ProfileWindow;
  #tokens: Token[] = [];
  #store = ON_TOKENS;
  /** How the sheets were read, until the profiles are next changed. */
  #readings: Reading[] = [];
  /** Each edit starts from the profiles that the one before it left. */
  #editing = Promise.resolve();

  static open(tokens: Token[], store = ON_TOKENS): void {
    if (!tokens.length) return warn(refuse("DOMINOES.setup.selectFirst"));
    ProfileWindow.#only ??= new ProfileWindow();
    const window = ProfileWindow.#only;
    window.#tokens = tokens;
    window.#store = store;
    window.#readings = [];
    window.show();
  }

  static closeFor(store: ProfileStore): void {
    const window = ProfileWindow.#only;
    if (window && window.#store === store) window.close().catch(report);
  }

  protected override readonly actions: Actions = {
    ready: ({ profile }) => {
      const preset = presets().find(({ id }) => id === profile);
      return preset && this.#edit((present) => withPreset(present, preset));
    },
    fromSheets: () => (canReadSheets() ? this.#fromSheets() : this.#point()),
    point: () => this.#point(),
    keep: () => this.#inTurn(() => keepOnActors(this.#tokens, (token) => this.#store.read(token))),
    forget: () => this.#inTurn(() => this.#forget()),
    savePreset: () => this.#inTurn(() => this.#savePreset()),
    deletePreset: () => this.#inTurn(() => this.#deletePreset()),
    done: () => this.close(),
  };

  protected override readonly fields: Fields = {
    ...Object.fromEntries(PROFILE_FIELDS.map((id) => [id, (field: Field) => this.#set(id, field)])),
    value: (field) => this.#setPart(field, { value: Number(field.value) }),
    arrives: (field) => this.#setPart(field, { arrives: Number(field.value) }),
    stance: (field) => this.#setPart(field, { stance: stanceIn(field.value) }),
  };

  protected context(): ProfilesContext & { parts?: PartsContext; tools?: ToolsContext } {
    const names = this.#tokens.map(({ name }) => name);
    const parts = this.#tokens.flatMap((token) => this.#store.parts.read(token) ?? []);
    return {
      ...profilesContext(names, this.#profiles, this.#store !== ON_TOKENS),
      parts: parts.length && game.user.isGM ? partsContext(parts) : undefined,
      tools: game.user.isGM ? this.#toolsContext() : undefined,
    };
  }

  #toolsContext(): ToolsContext {
    return {
      kept: keptContext(this.#tokens, (token) => this.#store.read(token)),
      readings: this.#readings,
      canPoint: canReadSheets() && !isDnd5e(),
      ownPreset: this.#ownPreset,
      longestName: LONGEST_PRESET_NAME,
    };
  }

  get #profiles(): Profile[] {
    return this.#tokens.map((token) => this.#store.read(token));
  }

  get #ownPreset(): Preset | undefined {
    const profiles = this.#profiles;
    return presets().findLast((preset) => preset.own && profiles.every((each) => hasPreset(each, preset)));
  }

  get #fight(): Token[] {
    return this.#store.fight?.() ?? fightOf(this.#tokens);
  }

  #point(): void {
    pointAtAttributes([...this.#tokens, ...this.#fight], () => this.rendered && this.#fromSheets());
  }

  #fromSheets(): Promise<void> {
    const [readings, store] = [readSheets(this.#tokens, this.#fight), this.#store];
    this.#readings = readings;
    return this.#inTurn(async () => {
      for (const { tokens, profile } of readings) {
        const refusal = await store.edit(tokens, () => profile);
        if (refusal) return refusal;
      }
      return null;
    });
  }

  /** The tokens at hand stay as they are. */
  async #forget(): Promise<Refusal | null> {
    const [tokens, store] = [this.#tokens, this.#store];
    const refusal = await store.edit(tokens, (profile) => profile);
    if (!refusal) await forgetOnActors(tokens);
    return refusal;
  }

  async #savePreset(): Promise<Refusal | null> {
    const [profile = {}, ...others] = this.#profiles;
    if (!others.every((other) => sameProfile(other, profile))) return refuse("DOMINOES.sheets.presets.differ");
    const name = this.element.querySelector<HTMLInputElement>("[name=presetName]")?.value ?? "";
    return savePreset(name, profile);
  }

  async #deletePreset(): Promise<null> {
    const preset = this.#ownPreset;
    if (preset) await deletePreset(preset);
    return null;
  }

  async #setPart(field: Field, change: Part): Promise<void> {
    const fault = fieldFault(field);
    if (fault) warn(fault);
    else await this.#store.parts.edit(this.#tokens, change);
    this.redraw();
  }

  /** An empty field is the plain figure's value. */
  async #set(id: ProfileField, field: Field): Promise<void> {
    const value = valueOf(field);
    const refusal = outOfBounds(profileSchema, { [id]: value }, t(`DOMINOES.skirmish.field.${id}.name`));
    if (!refusal) return this.#edit((profile) => ({ ...profile, [id]: value ?? PLAIN[id] }));
    warn(refusal);
    this.redraw();
  }

  #edit(change: (profile: Profile) => Profile): Promise<void> {
    const [tokens, store] = [this.#tokens, this.#store];
    this.#readings = [];
    return this.#inTurn(() => store.edit(tokens, change));
  }

  #inTurn(work: () => Promise<Refusal | null>): Promise<void> {
    const edit = async (): Promise<void> => {
      const refusal = await work();
      if (refusal) warn(refusal);
      this.redraw();
    };
    this.#editing = this.#editing.then(edit, edit);
    return this.#editing;
  }
}
