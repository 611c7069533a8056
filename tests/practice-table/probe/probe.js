// A module that only notes what it finds as the game starts, and what reaches it afterwards.
/* global CONFIG, game, Hooks */
const probe = (globalThis.probe = { start: {}, heard: [], hooks: [] });

for (const hook of ["init", "i18nInit", "setup"]) {
  Hooks.once(hook, () => {
    probe.start[hook] = { user: Boolean(game.user), text: game.i18n.localize("greeting", { name: "Ann" }) };
  });
}
Hooks.once("init", () => {
  game.socket.on("module.probe", (payload, sender) => probe.heard.push([payload, sender]));
  game.settings.register("probe", "shared", { scope: "world", default: 0 });
  CONFIG.statusEffects.push({ id: "early", name: "Early" });
});
for (const hook of ["combatStart", "combatTurn", "preUpdateCombat", "updateCombat"]) {
  Hooks.on(hook, () => void probe.hooks.push(hook));
}

Hooks.on("getSceneControlButtons", (controls) => {
  probe.start.controlsAreArray = Array.isArray(controls);
});
Hooks.on("getCombatantContextOptions", (_app, entries) => entries.push({ name: "Wrong hook", label: "Wrong hook" }));
Hooks.on("getCombatTrackerContextOptions", (_app, entries) => entries.push({ name: "Old keys", callback() {} }));

/** Gives the message of what `act` throws, or "allowed". */
globalThis.refusal = async (act) => {
  try {
    await act();
    return "allowed";
  } catch (error) {
    return error.message;
  }
};
