import { editProfiles, profileOf } from "../documents/profiles.ts";
import { report, t, templatePath, warn } from "../../../foundry/text.ts";
import { refuse, type Refusal } from "../../../rules/game.ts";
import {
  isLopsided,
  PLAIN,
  PROFILE_FIELDS,
  profileSchema,
  READY_PROFILES,
  sparse,
  stat,
  type Profile,
} from "../../../rules/skirmish/profile.ts";
import { signed } from "../../../ui/shared/markup.ts";
import { DominoesWindow, valueOf, type Actions, type Field } from "../../../ui/shared/window.ts";
import { outOfBounds } from "./bounds.ts";
import { listed, rounded } from "../wording.ts";

type Token = TokenDocument.Implementation;

/** Where the window reads and keeps profiles: on the tokens, or in a set-up that has not begun. */
export interface ProfileStore {
  read(token: Token): Profile;
  edit(tokens: Token[], change: (profile: Profile) => Profile): Promise<Refusal | null>;
}

const ON_TOKENS: ProfileStore = { read: profileOf, edit: editProfiles };
const READY: [string, Profile][] = [["plain", {}], ...Object.entries(READY_PROFILES)];
const NAMES_SHOWN = 6;

/** The ready profile that this is, apart from how far it moves and shoots. */
function readyName({ move: _move, range: _range, ...rest }: Profile): string | undefined {
  return READY.find(([, ready]) => JSON.stringify(sparse(ready)) === JSON.stringify(sparse(rest)))?.[0];
}

/** A few words for a profile, or none for the plain one. */
export function profileText(profile: Profile): string {
  const name = readyName(profile);
  if (name) return name === "plain" ? "" : t(`DOMINOES.skirmish.ready.${name}`);
  const { attack = 0, defense = 0, move: _move, range: _range, ...rest } = profile;
  return `${signed(attack)}/${signed(defense)}${Object.keys(rest).length ? "…" : ""}`;
}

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
    const window = (ProfileWindow.#only ??= new ProfileWindow());
    window.#tokens = tokens;
    window.#store = store;
    window.show();
  }

  static closeFor(store: ProfileStore): void {
    const window = ProfileWindow.#only;
    if (window && window.#store === store) window.close().catch(report);
  }

  protected override readonly actions: Actions = {
    ready: ({ profile }) =>
      this.#edit(({ move, range }) => ({ ...READY.find(([name]) => name === profile)?.[1], move, range })),
    done: () => this.close(),
  };

  protected context(): object {
    const profiles = this.#tokens.map((token) => this.#store.read(token));
    const names = this.#tokens.map(({ name }) => name);
    return {
      names: names.length > NAMES_SHOWN ? t("DOMINOES.skirmish.profiles.many", { count: names.length }) : listed(names),
      ready: READY.map(([id]) => ({
        id,
        label: t(`DOMINOES.skirmish.ready.${id}`),
        chosen: profiles.every((each) => readyName(each) === id),
      })),
      fields: PROFILE_FIELDS.map((id) => {
        const [value = PLAIN[id], other] = new Set(profiles.map((profile) => stat({ profile }, id)));
        const blank =
          other === undefined
            ? value === Infinity && "DOMINOES.skirmish.profiles.unlimited"
            : "DOMINOES.skirmish.profiles.mixed";
        return {
          id,
          label: t(`DOMINOES.skirmish.field.${id}.name`),
          hint: t(`DOMINOES.skirmish.field.${id}.hint`),
          value: blank ? "" : rounded(value),
          placeholder: blank ? t(blank) : "",
        };
      }),
      lopsided: profiles.some(isLopsided),
      drafted: this.#store !== ON_TOKENS,
    };
  }

  protected override changed(name: string, field: Field): unknown {
    const id = PROFILE_FIELDS.find((each) => each === name);
    if (!id) return;
    const value = valueOf(field);
    const refusal = outOfBounds(profileSchema, { [id]: value }, t(`DOMINOES.skirmish.field.${id}.name`));
    if (!refusal) return this.#edit((profile) => ({ ...profile, [id]: value ?? PLAIN[id] }));
    warn(refusal);
    return this.redraw();
  }

  #edit(change: (profile: Profile) => Profile): Promise<void> {
    const [tokens, store] = [this.#tokens, this.#store];
    const edit = async (): Promise<void> => {
      const refusal = await store.edit(tokens, change);
      if (refusal) warn(refusal);
      this.redraw();
    };
    return (this.#editing = this.#editing.then(edit, edit));
  }
}
