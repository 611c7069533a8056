/** Another module's setting, which the type declarations cannot know. Undefined if that module is off or lacks it. */
export function moduleSetting(module: string, key: string): unknown {
  const registered = game.modules.get(module)?.active && game.settings.settings.has(`${module}.${key}` as never);
  return registered ? game.settings.get(module as never, key as never) : undefined;
}
