import * as v from "valibot";
import { endBound, judgeCondition, reverse, turnOf, type Battle } from "../../documents/battle.ts";
import { turnUnit } from "../../documents/turning.ts";
import { bringToFront } from "../../../../foundry/front-game.ts";
import { exportRecord, writeReport } from "../../../../foundry/records.ts";
import type { RunningGame } from "../../../../foundry/running-game.ts";
import { gamesOf, plays } from "../../../../foundry/registry.ts";
import { putAway } from "../../../../foundry/lifecycle.ts";
import { t, templatePath } from "../../../../foundry/text.ts";
import { RULINGS } from "../../../../rules/orders/events.ts";
import { ordersOutline } from "../../../../rules/orders/outline.ts";
import { byId, type Unit } from "../../../../rules/orders/state.ts";
import { pointFrom } from "../../../../ui/canvas/spotlight.ts";
import { confirmed } from "../../../../ui/shared/confirm.ts";
import { valueOf, type Actions, type Field, type Fields } from "../../../../ui/shared/window.ts";
import { barParts, TurnBar } from "../../../../ui/turn-bar/turn-bar.ts";
import { openOrderForm, openSetup } from "../on-demand.ts";
import { onSelect, selected } from "../../selection.ts";
import { tabStateOf } from "../../tab-state.ts";
import { takeCommand, takeNext, takeUp } from "../unit-actions.ts";
import { armedAction } from "../../maneuvers/intent.ts";
import { chooseAction } from "../../maneuvers/make.ts";
import { selectedParty } from "../../maneuvers/party.ts";
import { maneuverActions, watchManeuvers } from "./maneuver-controls.ts";
import { setPace } from "../../../../ui/opponent/pace.ts";
import { generals } from "../../autoplay.ts";
import { fightActions, fightFields } from "./fight-controls.ts";
import { ordersBarContext, type OrdersBarContext } from "./context.ts";

function onBattle(run: (battle: Battle, data: DOMStringMap) => unknown): Actions[string] {
  return (data) => {
    const { battle } = selected();
    return battle && run(battle, data);
  };
}

/** Runs on the unit in the button's `data-unit`, or else on the selected one. */
function onUnit(run: (battle: Battle, unit: Unit, data: DOMStringMap) => unknown): Actions[string] {
  return onBattle((battle, data) => {
    const unit = data.unit ? byId(battle.view.units, data.unit) : selected().unit;
    return unit && run(battle, unit, data);
  });
}

const PARTIALS = [
  "armed",
  "call",
  "pips-field",
  "result",
  "turn",
  "unit",
  "written",
  "armies",
  "umpire",
  "records",
  "pairs",
  "overrule",
  "results",
];
const PARTS = barParts({ actions: templatePath("orders/bar/actions"), drawer: templatePath("orders/bar/drawer") });

export class OrdersBar extends TurnBar {
  static override DEFAULT_OPTIONS = {
    id: "dominoes-orders",
    classes: ["dominoes-orders"],
    window: { title: "DOMINOES.games.orders.name" },
  };

  static override PARTS = {
    calls: {
      template: templatePath("orders/bar/calls"),
      templates: [templatePath("orders/order"), ...PARTIALS.map((name) => templatePath(`orders/bar/${name}`))],
    },
    ...PARTS,
  };

  /** The last battle may have gone while a redraw was on its way. */
  protected running: Battle;

  constructor(battle: Battle) {
    super();
    this.running = battle;
  }

  protected override readonly actions: Actions = {
    ...fightActions,
    step: onBattle((battle) => generals.step(battle)),
    briefed: onBattle((battle) => {
      tabStateOf(battle).briefed = true;
      this.redraw();
    }),
    pick: onUnit((battle, unit) => {
      this.leaveDrawer();
      takeUp(battle, unit);
    }),
    nextUnit: onBattle(takeNext),
    command: onBattle((battle, { command }) => {
      this.leaveDrawer();
      takeCommand(battle, command);
    }),
    act: ({ id }) => {
      this.leaveDrawer();
      return id && chooseAction(id);
    },
    ...maneuverActions,
    turn: onUnit((battle, unit, { by }) => turnUnit(battle, unit, Number(by))),
    write: onUnit((battle, unit) => {
      if (this.drawer === "unit") this.shutDrawer();
      return openOrderForm(battle, unit);
    }),
    face: onUnit((battle, unit) => battle.send({ do: "face", ...turnOf(unit) })),
    claim: onUnit((battle, unit) => battle.send({ do: "claim", ...turnOf(unit) })),
    reverse: onUnit((battle, { id }) => reverse(battle, id)),
    condition: onBattle((battle, { unit, met }) => judgeCondition(battle, unit, !!met)),
    rule: onUnit((battle, { id }, { ruling }) =>
      battle.send({ do: "rule", unit: id, ruling: v.parse(v.picklist(RULINGS), ruling) }),
    ),
    bound: onBattle((battle, { side }) => endBound(battle, side)),
    // Only the step that the button named is taken back, though a newer one may have arrived under the click.
    undo: onBattle((battle, { entry }) => battle.undo(Number(entry))),
    setUp: onBattle(({ combat }) => openSetup(combat)),
    report: onBattle(writeReport),
    export: onBattle(exportRecord),
    putAway: onBattle(putAway),
    end: onBattle(async (battle, { side }) => {
      const sure = await confirmed("DOMINOES.orders.umpire.end", t("DOMINOES.orders.umpire.endQuestion"));
      return sure && battle.send({ do: "end", winner: side });
    }),
  };

  protected override readonly fields: Fields = {
    ...fightFields(() => this.redraw()),
    pace: setPace,
    battle: ({ value }) => {
      const battle = byId(gamesOf(ordersOutline), value);
      if (battle) bringToFront(battle);
    },
    pips: (field) => this.#setPips(field),
  };

  protected barContext(): OrdersBarContext {
    const { battle = this.running, unit } = selected();
    this.running = battle;
    const choices = { unit, party: selectedParty(), armed: armedAction(), drawer: this.drawer };
    return ordersBarContext(battle, { battles: gamesOf(ordersOutline), ...choices });
  }

  protected override shows(running: RunningGame): boolean {
    return plays(running, ordersOutline);
  }

  protected override watch(): (() => void)[] {
    pointFrom(this.element);
    const redraw = (): void => this.redraw();
    return [...super.watch(), onSelect(redraw), ...watchManeuvers(this.element, redraw)];
  }

  /** A number that is refused gives way to the true one. */
  async #setPips(field: Field): Promise<void> {
    const { battle } = selected();
    const command = battle && byId(battle.view.commands, field.dataset.command);
    const pips = valueOf(field);
    if (!battle || !command || typeof pips !== "number") return;
    await battle.send({ do: "pips", bound: battle.view.bound, command: command.id, was: command.pips, pips });
    this.redraw();
  }
}
