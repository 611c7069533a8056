import { viewer } from "../../foundry/settings.ts";
import { figureIn, type RunningSkirmish } from "./documents/figures.ts";
import { t } from "../../foundry/text.ts";
import type { Entry } from "../../referee/stored.ts";
import type { Amendment } from "../../rules/skirmish/commands.ts";
import type { SkirmishEvent } from "../../rules/skirmish/events.ts";
import type { SkirmishTypes } from "../../rules/skirmish/outline.ts";
import { nameOf, sideName } from "./wording.ts";

function describeChange(change: Amendment, running: RunningSkirmish): string {
  const key = `DOMINOES.skirmish.change.${change.do}`;
  if ("figure" in change) return t(key, { figure: nameOf(running, change.figure) });
  if (change.do === "concede") return t(key, { side: sideName(running.view, change.side) });
  if (change.do === "side") return t(key, { side: change.side.name });
  return t(key);
}

function describeEvent(event: SkirmishEvent, running: RunningSkirmish): string | undefined {
  switch (event.type) {
    case "pick":
    case "move":
    case "other":
      return t(`DOMINOES.skirmish.step.${event.type}`, { figure: nameOf(running, event.figure) });
    case "aim":
      return t("DOMINOES.skirmish.step.aim", {
        figure: nameOf(running, event.figure),
        target: nameOf(running, event.target),
      });
    case "finish": {
      const figure = nameOf(running, event.figure);
      if (event.stood) return t("DOMINOES.skirmish.step.stand", { figure });
      return t(event.aims ? "DOMINOES.skirmish.step.done" : "DOMINOES.skirmish.step.holdFire", { figure });
    }
    case "preview":
      return t("DOMINOES.skirmish.step.choose", { side: sideName(running.view, event.side) });
    case "yield": {
      const key = event.yielding ? "DOMINOES.party.step.offer" : "DOMINOES.party.step.fightOn";
      return t(key, { side: sideName(running.view, event.side) });
    }
    case "hold":
      return t(event.hold ? "DOMINOES.skirmish.step.hold" : "DOMINOES.skirmish.step.stopHolding", {
        side: sideName(running.view, event.side),
      });
    case "deploy":
      return t("DOMINOES.mission.step.deploy", { figure: nameOf(running, event.figure) });
    case "ready":
      return t("DOMINOES.mission.step.ready", { side: t.list(event.sides.map((id) => sideName(running.view, id))) });
    case "reveal":
      return t("DOMINOES.skirmish.step.reveal");
    case "afresh":
      return t("DOMINOES.newTiles.step", { side: sideName(running.view, event.side) });
    case "amend":
      return describeChange(event.change, running);
    default:
      return undefined;
  }
}

/** A pick, and a tile that is drawn unasked, come ahead of what the sender asked for. */
function leadsUp(event: SkirmishEvent): boolean {
  return event.type === "pick" || (event.type === "preview" && !!event.drawn);
}

/** Of what a hidden figure does, its enemies learn only its aims. */
function isSecret(event: SkirmishEvent, running: RunningSkirmish): boolean {
  const about = event.type === "amend" ? event.change : event;
  if (viewer().gm || event.type === "aim" || !("figure" in about) || !about.figure) return false;
  return !figureIn(running.view, about.figure);
}

export function describe({ events }: Entry<SkirmishTypes>, running: RunningSkirmish): string | undefined {
  const asked = events.find((event) => !leadsUp(event)) ?? events[0];
  if (!asked || isSecret(asked, running)) return undefined;
  const what = describeEvent(asked, running);
  const revealed = events.some((event) => event !== asked && event.type === "reveal");
  return what && revealed ? t("DOMINOES.skirmish.step.andReveal", { what }) : what;
}
