import { saveJson } from "../../foundry/records.ts";
import type { Checks } from "../../foundry/trial/expect.ts";
import { allChecks } from "./checks.ts";
import { runCheck, type Result } from "./run.ts";
import { t, templatePath } from "../../foundry/text.ts";
import { announce } from "../../ui/shared/announce.ts";
import { DominoesWindow, type Actions } from "../../ui/shared/window.ts";

interface ChecksContext {
  checks: (Omit<Result, "status"> & { name: string; status: Result["status"] | "waiting" })[];
  summary?: Result["status"];
  /** The names of the checks that failed, whose rows may be out of view. */
  failed: string;
  /** The name of the GM who must run the check, if it is not this user. */
  otherGm?: string;
}

class SelfCheckWindow extends DominoesWindow {
  static override DEFAULT_OPTIONS = {
    id: "dominoes-self-check",
    window: { title: "DOMINOES.selfCheck.title", icon: "fa-solid fa-stethoscope" },
    position: { width: 600, top: 30 },
  };
  static override PARTS = { checks: { template: templatePath("self-check/checks"), scrollable: ["ol"] } };

  readonly #checks: Checks;
  #results: Record<string, Result> = {};
  #summary?: Result["status"];

  constructor(checks: Checks) {
    super();
    this.#checks = checks;
  }

  protected override readonly actions: Actions = {
    run: () => this.#run(),
    save: () => {
      const packages = [game.system, ...game.modules.filter(({ active }) => active)];
      const versions = Object.fromEntries(packages.map(({ id, version }) => [id, version]));
      saveJson({ foundry: game.version, versions, browser: navigator.userAgent, results: this.#results }, "self-check");
    },
  };

  protected context(): ChecksContext {
    const failed = Object.keys(this.#checks).filter((name) => this.#results[name]?.status === "failed");
    return {
      checks: Object.keys(this.#checks).map((name) => ({ name, status: "waiting", ...this.#results[name] })),
      summary: this.#summary,
      failed: t.list(
        failed.map((name) => t(`DOMINOES.selfCheck.checks.${name}.name`)),
        "and",
      ),
      otherGm: game.user.isActiveGM ? undefined : game.users.activeGM?.name,
    };
  }

  async #run(): Promise<void> {
    if (this.#summary === "running") return;
    const results: Record<string, Result> = {};
    this.#results = results;
    this.#summary = "running";
    for (const [name, check] of Object.entries(this.#checks)) {
      results[name] = { status: "running" };
      this.redraw();
      results[name] = await runCheck(check);
    }
    this.#summary = Object.values(results).some(({ status }) => status === "failed") ? "failed" : "passed";
    announce(t(`DOMINOES.selfCheck.summary.${this.#summary}`, { failed: this.context().failed }));
    this.redraw();
  }
}

let only: SelfCheckWindow | undefined;

/** There is one, so a check goes on to its end, and tidies up, if its window is closed. */
export function selfCheck(ofGames: Checks[]): DominoesWindow {
  only ??= new SelfCheckWindow(allChecks(ofGames));
  return only;
}
