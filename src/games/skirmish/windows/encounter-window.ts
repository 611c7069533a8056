import * as v from "valibot";
import { assign, type DraftSide } from "../../../foundry/encounter/setup-draft.ts";
import { vacant, type Starter } from "../../../foundry/encounter/setup/launch.ts";
import { tokenByUuid } from "../../../foundry/names.ts";
import { t, templatePath, warn } from "../../../foundry/text.ts";
import { refuse, type Refusal } from "../../../rules/game.ts";
import { profileSchema, sparse } from "../../../rules/skirmish/profile.ts";
import { SetupWindow, type MarkOf } from "../../../ui/setup/setup-window.ts";
import { announce } from "../../../ui/shared/announce.ts";
import { isChecked, type Actions, type Fields } from "../../../ui/shared/window.ts";
import { beginSettingUp } from "../canvas/setting-up.ts";
import { optionsOf, seatOf } from "../documents/start.ts";
import { DIFFICULTY_NAMES, type Difficulty, type Verdict } from "../encounter/difficulty.ts";
import { Judging } from "../encounter/judging.ts";
import {
  bringIn,
  dealProfiles,
  followEncounter,
  missingSide,
  MONSTERS,
  ownProfiles,
  PARTY,
  partyDraft,
  setOwnProfiles,
  tokensIn,
} from "../encounter/party-draft.ts";
import { profilesToPlay, readEncounter, unadjusted, type Reading } from "../encounter/profiles.ts";
import { pointAtAttributes } from "../sheets/paths-window.ts";
import { canReadSheets, isDnd5e } from "../sheets/paths.ts";
import { wargame } from "../wargame.ts";
import { conductContext, levelIn } from "./conduct-form.ts";
import { difficultyChoices, encounterRows, type EncounterRow } from "./encounter-context.ts";
import type { FormOption } from "./form.ts";
import { isOption, optionsContext, type OptionsContext } from "./options-form.ts";
import { ProfileWindow, type ProfileStore } from "./profile-window.ts";
import { SkirmishSetup } from "./setup-window.ts";

type Token = TokenDocument.Implementation;

/** The options that matter most to a party. The full set-up has the rest. */
const SWITCHES = ["confirm", "hitPoints"];

interface EncounterContext {
  forces: { side: DraftSide; move: string; rows: (EncounterRow & { open: boolean })[] }[];
  leftOut: { uuid: string; name: string }[];
  mayPoint: boolean;
  /** The GM has yet to say where this system's sheets keep their numbers. That is said once, and not on every row. */
  unread: boolean;
  auto: boolean;
  levels: FormOption[];
  switches: OptionsContext["switches"];
  difficulties: FormOption[];
  chosen: boolean;
  missing?: string;
  judging: boolean;
  /** Start waits, since the profiles are about to change. */
  adjusting: boolean;
  verdict?: Verdict;
  refusal?: string;
}

const words = (refusal?: Refusal | null): string | undefined =>
  refusal ? t(refusal.refused, refusal.data) : undefined;

function tokensListed({ tokens = "" }: DOMStringMap): Token[] {
  return tokens.split(" ").flatMap((uuid) => tokenByUuid(uuid) ?? []);
}

/** The short set-up of a skirmish: a party against monsters, with profiles from their sheets. */
export class EncounterWindow extends SetupWindow<EncounterContext> {
  static override DEFAULT_OPTIONS = {
    id: "dominoes-encounter",
    window: { title: "DOMINOES.encounter.title", icon: "fa-solid fa-dragon", resizable: true },
    position: { width: 460 },
  };
  static override PARTS = {
    encounter: {
      template: templatePath("skirmish/encounter"),
      templates: ["setup/obstacles", "skirmish/encounter-row"].map(templatePath),
      scrollable: [".dominoes-scroll", ".dominoes-verdict"],
    },
  };

  static #shown?: EncounterWindow;

  #difficulty?: Difficulty;
  #readings: Reading[] = [];
  /** The rows whose reasoning is on show. */
  readonly #opened = new Set<string | undefined>();

  readonly #judging = new Judging({
    progress: (share) => this.element?.querySelector("progress")?.setAttribute("value", `${share}`),
    done: () => {
      this.redraw();
      const { verdict } = this.#judging;
      if (verdict) announce(verdict.summary);
    },
  });

  /** A sheet may change while Start's questions are open, and the monsters must not then start unadjusted. */
  protected override readonly starter: Starter = {
    ...wargame.starter,
    check: (draft) => (this.#adjusting ? refuse("DOMINOES.encounter.stillAdjusting") : wargame.starter.check(draft)),
  };

  readonly #profiles: ProfileStore = {
    read: (token) => this.#readings.find((reading) => reading.token === token)?.profile ?? {},
    edit: async (tokens, change) => {
      const edited = tokens.map((token) => [token.uuid, sparse(change(this.#profiles.read(token)))] as const);
      const valid = edited.filter(([, profile]) => v.is(profileSchema, profile));
      this.edit(() => setOwnProfiles(this.draft, { ...ownProfiles(this.draft), ...Object.fromEntries(valid) }));
      return null;
    },
    fight: () => this.#readings.map(({ token }) => token),
    // A figure's part in a mission is for the full set-up.
    parts: { read: () => undefined, edit: () => undefined },
  };

  constructor(readonly combat: Combat.Implementation) {
    super({ ...wargame, name: "skirmish", page: "sides", areaKinds: ["cover"] }, combat, partyDraft(combat));
  }

  static open(viewed: Combat.Implementation | null): void {
    const combat = vacant(viewed);
    if (!combat) return warn(refuse("DOMINOES.encounter.noEncounter"));
    const shown = EncounterWindow.#shown;
    const reusable =
      shown?.combat === combat && shown.state >= foundry.applications.api.ApplicationV2.RENDER_STATES.NONE;
    EncounterWindow.#shown = reusable ? shown : new EncounterWindow(combat);
    EncounterWindow.#shown.show(true);
  }

  protected override readonly actions: Actions = {
    ...this.setupActions,
    difficulty: ({ difficulty }) =>
      this.edit(() => {
        this.#difficulty = DIFFICULTY_NAMES.find((name) => name === difficulty);
      }),
    reasons: ({ row }) => {
      if (!this.#opened.delete(row)) this.#opened.add(row);
      this.redraw();
    },
    profiles: (data) => ProfileWindow.open(tokensListed(data), this.#profiles),
    fromSheet: (data) => this.edit(() => this.#forgetOwn(tokensListed(data))),
    changeSide: (data) => {
      const other = this.side(data.side === PARTY ? MONSTERS : PARTY);
      this.edit(() => assign(this.draft, tokensListed(data), other ?? null));
    },
    leaveOut: (data) => this.edit(() => assign(this.draft, tokensListed(data).slice(-1), null)),
    bringIn: (data) => this.edit(() => bringIn(this.draft, tokensListed(data))),
    point: () => pointAtAttributes(tokensIn(this.combat), () => this.redraw()),
    fullSetup: async () => {
      // The full set-up opens on the draft that was last kept.
      this.edit(() => undefined);
      await this.close();
      SkirmishSetup.open(this.combat);
    },
  };

  protected override readonly fields: Fields = {
    runner: this.onSide((side, { value }) => {
      side.auto = !!value;
      side.level = levelIn(value);
    }),
    option: (field) => {
      const { option } = field.dataset;
      if (isOption(option)) this.edit(() => Object.assign(this.draft.options, { [option]: isChecked(field) }));
    },
  };

  protected gameContext(markOf: MarkOf): EncounterContext {
    const { busy, verdict, refusal } = this.#judging;
    const playing = profilesToPlay(this.#readings, verdict);
    const forces = this.draft.sides.map((side) => {
      const readings = this.#readings.filter((reading) => reading.side === side.id);
      const rows = encounterRows(readings, playing, markOf).map((row) => ({ ...row, open: this.#opened.has(row.id) }));
      return {
        side,
        rows,
        move: t(side.id === PARTY ? "DOMINOES.encounter.toMonsters" : "DOMINOES.encounter.toParty"),
      };
    });
    const seat = this.draft.sides.map(seatOf).find(({ id }) => id === MONSTERS);
    const auto = !!seat?.auto;
    const leftOut = tokensIn(this.combat).filter(({ uuid }) => !playing[uuid]);
    return {
      forces,
      leftOut: leftOut.map(({ uuid, name }) => ({ uuid, name })),
      mayPoint: !isDnd5e(),
      unread: !canReadSheets(),
      auto,
      levels: conductContext(seat ?? {}).levels.map((level) => ({ ...level, chosen: auto && level.chosen })),
      switches: optionsContext(optionsOf(this.draft)).switches.filter(({ id }) => SWITCHES.includes(id)),
      difficulties: difficultyChoices(this.#difficulty),
      chosen: !!this.#difficulty,
      missing: words(missingSide(this.draft)),
      judging: busy,
      adjusting: this.#adjusting,
      verdict,
      refusal: words(refusal),
    };
  }

  /** Reads the sheets afresh, since any of them may have changed. */
  protected override tidy(): void {
    const { draft } = this;
    followEncounter(draft, this.combat);
    this.#readings = readEncounter(draft);
    if (missingSide(draft) || !vacant(this.combat)) this.#judging.stop();
    else this.#judging.follow(unadjusted(draft, this.#readings), this.#difficulty);
    dealProfiles(draft, profilesToPlay(this.#readings, this.#judging.verdict));
  }

  protected override obstacle(): Refusal | null {
    return vacant(this.combat) ? null : refuse("DOMINOES.encounter.noEncounter");
  }

  protected override watch(): (() => void)[] {
    return [...super.watch(), beginSettingUp(), () => this.#judging.stop()];
  }

  protected override _onClose(): void {
    super._onClose();
    ProfileWindow.closeFor(this.#profiles);
  }

  get #adjusting(): boolean {
    return this.#judging.busy && !!this.#difficulty;
  }

  #forgetOwn(tokens: Token[]): void {
    const others = Object.entries(ownProfiles(this.draft)).filter(([id]) => !tokens.some(({ uuid }) => uuid === id));
    setOwnProfiles(this.draft, Object.fromEntries(others));
  }
}
