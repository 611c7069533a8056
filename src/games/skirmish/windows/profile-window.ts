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
import { outOfBounds } from "./bounds.ts";
import { stanceIn } from "./conduct-form.ts";
import { PARTS_IN_PLAY, partsContext, type PartsContext, type PartStore } from "./parts-form.ts";
import { profilesContext, READY, type ProfilesContext } from "./profile-context.ts";

type Token = TokenDocument.Implementation;

/** Where the window reads and keeps profiles: on the tokens, or in a set-up that has not begun. */
export interface ProfileStore {
  read(token: Token): Profile;
  edit(tokens: Token[], change: (profile: Profile) => Profile): Promise<Refusal | null>;
  parts: PartStore;
}

const ON_TOKENS: ProfileStore = { read: profileOf, edit: editProfiles, parts: PARTS_IN_PLAY };

/** Edits the profiles of many tokens at once. A field in which they differ is left alone until it is typed in. */
export class ProfileWindow extends DominoesWindow {
  static override DEFAULT_OPTIONS = {
    id: "dominoes-profiles",
    window: { title: "DOMINOES.skirmish.profiles.title", icon: "fa-solid fa-sliders" },
    position: { width: 420 },
  };
  static override PARTS = { profiles: { template: templatePath("skirmish/profiles") } };

  static #only?: ProfileWindow;
  #tokens: Token[] = [];
  #store = ON_TOKENS;
  /** Each edit starts from the profiles that the one before it left. */
  #editing = Promise.resolve();

  static open(tokens: Token[], store = ON_TOKENS): void {
    if (!tokens.length) return warn(refuse("DOMINOES.setup.selectFirst"));
    ProfileWindow.#only ??= new ProfileWindow();
    const window = ProfileWindow.#only;
    window.#tokens = tokens;
    window.#store = store;
    window.show();
  }

  static closeFor(store: ProfileStore): void {
    const window = ProfileWindow.#only;
    if (window && window.#store === store) window.close().catch(report);
  }

  protected override readonly actions: Actions = {
    ready: ({ profile }) => {
      const ready = profile && READY.get(profile);
      return ready && this.#edit(({ move, range }) => ({ ...ready, move, range }));
    },
    done: () => this.close(),
  };

  protected override readonly fields: Fields = {
    ...Object.fromEntries(PROFILE_FIELDS.map((id) => [id, (field: Field) => this.#set(id, field)])),
    value: (field) => this.#setPart(field, { value: Number(field.value) }),
    arrives: (field) => this.#setPart(field, { arrives: Number(field.value) }),
    stance: (field) => this.#setPart(field, { stance: stanceIn(field.value) }),
  };

  protected context(): ProfilesContext & { parts?: PartsContext } {
    const names = this.#tokens.map(({ name }) => name);
    const profiles = this.#tokens.map((token) => this.#store.read(token));
    const parts = this.#tokens.flatMap((token) => this.#store.parts.read(token) ?? []);
    return {
      ...profilesContext(names, profiles, this.#store !== ON_TOKENS),
      parts: parts.length && game.user.isGM ? partsContext(parts) : undefined,
    };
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
    const edit = async (): Promise<void> => {
      const refusal = await store.edit(tokens, change);
      if (refusal) warn(refusal);
      this.redraw();
    };
    this.#editing = this.#editing.then(edit, edit);
    return this.#editing;
  }
}
