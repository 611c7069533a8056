import { addKeys, keyring, loadCipher } from "../../foundry/keys.ts";
import { saveJson } from "../../foundry/records.ts";
import { redrawGames } from "../../foundry/registry.ts";
import { notify, report, t } from "../../foundry/text.ts";
import { keysOfWorld, scopesOfWorld } from "../../foundry/world-keys.ts";
import type { Key } from "../../referee/secrets/keys.ts";
import { isRefusal } from "../../rules/game.ts";
import { readRecoveryFile, recoveryFile } from "./recovery-file.ts";

/** A key that is in a file no longer depends on this browser. */
function keepAsSaved(keys: Key[]): void {
  addKeys(keys.map((key) => ({ ...key, shared: true })));
  redrawGames();
}

export function saveRecoveryFile(): void {
  const keys = keysOfWorld();
  if (!keys.length) return void notify(t("DOMINOES.secrets.nothingToSave"));
  const day = new Date().toISOString().slice(0, "yyyy-mm-dd".length);
  saveJson(recoveryFile(game.world.title, keys), `recovery-${game.world.id}-${day}`);
  keepAsSaved(keys);
  notify(t("DOMINOES.secrets.saved"));
}

async function loadRecoveryFile(file: File): Promise<void> {
  const read = await readRecoveryFile(file, scopesOfWorld(), await loadCipher());
  if (isRefusal(read)) return void notify(t(read.refused, read.data), "error");
  const fresh = read.keys.filter(({ id }) => !keyring.get(id));
  keepAsSaved(read.keys);
  if (fresh.length) notify(t.plural("DOMINOES.secrets.loaded", fresh.length));
  if (read.damaged) notify(t.plural("DOMINOES.secrets.file.partly", read.damaged), "error");
  else if (!fresh.length) notify(t("DOMINOES.secrets.nothingNew"), "warn");
}

/** The field lies outside the window of the `button`, whose next redraw would take it away. */
export function pickRecoveryFile(button: HTMLElement): void {
  const page = button.ownerDocument;
  const field = Object.assign(page.createElement("input"), { type: "file", accept: ".json,application/json" });
  field.hidden = true;
  field.addEventListener("cancel", () => field.remove());
  field.addEventListener("change", () => {
    const file = field.files?.[0];
    field.remove();
    if (file) loadRecoveryFile(file).catch(report);
  });
  page.body.append(field);
  field.click();
}
