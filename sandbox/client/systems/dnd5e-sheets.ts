import { type Data, deepClone, getProperty, isData } from "../../common/data.ts";
import { Collection } from "../core/collection.ts";
import { Actor } from "../documents/actor.ts";
import { Item } from "../documents/plain.ts";
import { prepareTests } from "./dnd5e-tests.ts";

function dataAt(holder: unknown, path: string): Data | undefined {
  const found = isData(holder) ? getProperty(holder, path) : undefined;
  return isData(found) ? found : undefined;
}

const signed = (number: number): string => (number < 0 ? String(number) : `+${number}`);

function modifier(actor: Data, ability: unknown): number {
  const id = ability === "spellcasting" ? dataAt(actor, "attributes")?.spellcasting : ability;
  return Number(dataAt(actor, `abilities.${String(id)}`)?.mod ?? 0);
}

function damageLabel({ number, denomination }: Data, bonus: number): Data {
  const dice = `${Number(number)}d${Number(denomination)}`;
  return { formula: bonus ? `${dice} ${bonus < 0 ? "-" : "+"} ${Math.abs(bonus)}` : dice };
}

/** An activity takes its item's range, stretched to the long range, and has its sums only as labels. */
function prepareActivity(activity: Data, item: Data, actor: Data): Data {
  const proficiency = Number(dataAt(actor, "attributes")?.prof ?? 0);
  const bonus = modifier(actor, dataAt(activity, "attack")?.ability);
  const damage = dataAt(activity, "damage");
  const base = damage?.includeBase ? dataAt(item, "damage.base") : undefined;
  const parts = ((damage?.parts ?? []) as Data[]).map((part) => damageLabel(part, 0));
  const labels: Data = { damages: base ? [damageLabel(base, bonus), ...parts] : parts };
  if (activity.type === "attack") {
    Object.assign(labels, { modifier: String(bonus + proficiency), toHit: signed(bonus + proficiency) });
  }
  const dc = dataAt(activity, "save.dc");
  if (dc) dc.value = 8 + proficiency + modifier(actor, dc.calculation);
  const { value, long, reach, units } = dataAt(item, "range") ?? {};
  return { ...activity, labels, range: { value: Number(long ?? value ?? reach), units, override: false } };
}

export class Item5e extends Item {
  declare type: string;
  declare system: Data;

  get identifier(): string {
    const { identifier } = this.system;
    return typeof identifier === "string" && identifier ? identifier : this.name.toLowerCase().replaceAll(" ", "-");
  }

  /** Activities are stored as an object, and prepared as a collection. */
  prepareFor(actor: Data): void {
    const system = deepClone(this._source.system as Data);
    const stored = dataAt(system, "activities");
    this.system = system;
    if (!stored) return;
    const activities = new Collection<Data>();
    for (const [id, activity] of Object.entries(stored)) {
      activities.set(id, prepareActivity(activity as Data, system, actor));
    }
    system.activities = activities;
  }
}

function prepareAttributes(attributes: Data, level: number): void {
  const { ac, hp } = attributes;
  const speeds = dataAt(attributes, "movement.speeds");
  attributes.prof = Math.floor((Math.max(level, 1) + 7) / 4);
  if (isData(ac)) ac.value = ac.override;
  if (speeds) speeds.walk = Number(speeds.walk);
  if (!isData(hp)) return;
  hp.effectiveMax = Math.max(Number(hp.max) + Number(hp.tempmax ?? 0), 0);
  hp.value = Math.min(Number(hp.value), Number(hp.effectiveMax));
}

/** As in dnd5e, armor class, speed and modifiers are numbers only in the prepared data, never in the source. */
export class Actor5e extends Actor {
  declare items: Collection<Item5e>;

  override reset(): void {
    super.reset();
    const system = deepClone(this._source.system as Data);
    for (const ability of Object.values(dataAt(system, "abilities") ?? {})) {
      if (isData(ability)) ability.mod = Math.floor((Number(ability.value) - 10) / 2);
    }
    const classes = this.items.filter((item) => item.type === "class");
    const levels = classes.reduce((sum, item) => sum + Number(item.system.levels), 0);
    const attributes = dataAt(system, "attributes");
    if (attributes) prepareAttributes(attributes, Number(dataAt(system, "details")?.cr ?? levels));
    prepareTests(system);
    this.system = system;
    for (const item of this.items) item.prepareFor(system);
  }
}
