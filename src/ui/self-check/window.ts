import { saveJson } from "../../foundry/records.ts";
import { runCheck, type Plan, type Result } from "../../foundry/self-check/run.ts";
import { t, templatePath } from "../../foundry/text.ts";
import { GAMES } from "../games.ts";
import { announce } from "../shared/announce.ts";
import { DominoesWindow, type Actions } from "../shared/window.ts";

class SelfCheckWindow extends DominoesWindow {
  static override DEFAULT_OPTIONS = {
    id: "dominoes-self-check",
    window: { title: "DOMINOES.selfCheck.title", icon: "fa-solid fa-stethoscope" },
    position: { width: 600, top: 30 },
  };
  static override PARTS = { checks: { template: templatePath("self-check/checks"), scrollable: ["ol"] } };

  #plan!: Plan;
  #results: Record<string, Result> = {};
  #summary?: Result["status"];

  protected override readonly actions: Actions = {
    run: () => this.#summary === "running" || this.#run(),
    save: () => {
      const packages = [game.system, ...game.modules.filter(({ active }) => active)];
      const versions = Object.fromEntries(packages.map(({ id, version }) => [id, version]));
      saveJson({ foundry: game.version, versions, browser: navigator.userAgent, results: this.#results }, "self-check");
    },
  };

  protected async context(): Promise<object> {
    this.#plan ??= (await foundry.utils.fetchJsonWithTimeout("modules/dominoes/assets/self-check.json")) as Plan;
    return {
      checks: this.#plan.checks.map(({ name }) => ({ name, status: "waiting", ...this.#results[name] })),
      summary: this.#summary,
      otherGm: !game.user.isActiveGM && game.users.activeGM?.name,
    };
  }

  async #run(): Promise<void> {
    const results: Record<string, Result> = (this.#results = {});
    const modes = GAMES.map(({ mode }) => mode);
    this.#summary = "running";
    for (const check of this.#plan.checks) {
      results[check.name] = { status: "running" };
      this.redraw();
      results[check.name] = await runCheck(this.#plan, check, modes);
    }
    this.#summary = Object.values(results).some(({ status }) => status === "failed") ? "failed" : "passed";
    announce(t(`DOMINOES.selfCheck.summary.${this.#summary}`));
    this.redraw();
  }
}

/** There is one, so a check goes on to its end, and tidies up, if its window is closed. */
export const selfCheck = new SelfCheckWindow();
