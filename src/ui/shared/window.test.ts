import "../../../tests/lang/host.ts";
import { beforeEach, expect, test, vi } from "vitest";
import type { Actions, Field, Fields } from "./window.ts";

const done: string[] = [];

class ApplicationV2 {
  id = "panel";
  state = 2;
  name = "";

  async render(options?: { parts?: string[] }) {
    done.push(`render ${this.name} ${options?.parts ?? "all"}`);
    return this;
  }

  async close() {
    done.push(`close ${this.name}`);
    return this;
  }
}

Object.assign(foundry.applications, { api: { ApplicationV2, HandlebarsApplicationMixin: (base: unknown) => base } });
Object.assign(globalThis, { ui: { notifications: { error: (text: string) => done.push(text) } } });
const { DominoesWindow } = await import("./window.ts");

class Panel extends DominoesWindow {
  name = "";
  due: string[] = [];

  protected override readonly actions: Actions = {
    pick: ({ unit }) => done.push(`pick ${unit}`),
    fail: () => Promise.reject(new Error("no luck")),
  };
  protected override readonly fields: Fields = { seat: ({ value }) => done.push(`seat ${value}`) };
  protected context = () => ({});
  protected override changedParts = () => this.due;

  click(dataset: DOMStringMap, button = 0) {
    this._onClickAction({ button } as PointerEvent, { dataset } as HTMLElement);
  }

  change(field: string | undefined, value: string) {
    this.fieldChanged({ dataset: { field }, value } as unknown as Field);
  }
}

const idle = () => new Promise((resolve) => setImmediate(resolve));

async function shown(name: string) {
  const panel = Object.assign(new Panel(), { name });
  await panel.render({ force: true });
  return panel;
}

beforeEach(() => {
  done.length = 0;
});

test("a left click runs its action, and a change its field's handler", async () => {
  const panel = new Panel();
  panel.change("seat", "ann");
  panel.change(undefined, "bren");
  panel.click({ action: "pick", unit: "a" });
  panel.click({ action: "pick", unit: "b" }, 2);
  panel.click({ action: "unknown" });
  await idle();
  expect(done).toEqual(["seat ann", "pick a"]);
});

test("the user is told of an action that fails", async () => {
  const logged = vi.spyOn(console, "error").mockImplementation(() => undefined);
  new Panel().click({ action: "fail" });
  await idle();
  logged.mockRestore();
  expect(done).toEqual(["Dominoes could not finish something: no luck"]);
});

test("changes that arrive together redraw once, and only the parts that changed", async () => {
  const panel = await shown("A");
  done.length = 0;
  panel.redraw();
  await idle();
  panel.due = ["price"];
  panel.redraw();
  panel.redraw();
  await idle();
  expect(done).toEqual(["render A price"]);
});

test("a window takes the place of an older one with its id", async () => {
  const older = await shown("older");
  done.length = 0;
  await shown("newer");
  await older.render();
  expect(done).toEqual(["close older", "render newer all"]);
});
