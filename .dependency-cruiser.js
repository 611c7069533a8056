/** Each layer may import only those after it. */
const LAYERS = ["main\\.ts", "(games|tools)/", "ui/", "foundry/", "wording/", "referee/", "rules/"];

/** The folders of `rules/` that are no game's. Any other is a game's, so a new game needs no line here. */
const SHARED_RULES = "^src/rules/(fight|forces|forecast|geometry|records|scenario|tiles)/";
const GAME_RULES = "^src/(rules|wording)/(?!fight/|forces/|forecast/|geometry/|records/|scenario/|tiles/)[^/]+/";

/** The files outside the games that list them: for replaying, for watching, and for scenario files. */
const LIST_OF_RULES = "^src/rules/(records/(games|film)|scenario/(schema|read|setup|faults))\\.ts$";

/** A unit test is not shipped. It may try shared code on a real game, or on a part of the practice table. */
const TESTS = "\\.test\\.ts$";

const rule = (name, comment, from, to) => ({ name, comment, severity: "error", from, to });

export default {
  forbidden: [
    rule("no-circle", "Type-only imports count too.", { path: "^src/" }, { circular: true }),
    ...LAYERS.slice(1).map((layer, above) =>
      rule(
        "one-way",
        "Imports run main → games and tools → ui → foundry → wording → referee → rules.",
        { path: `^src/${layer}`, pathNot: TESTS },
        { path: LAYERS.slice(0, above + 1).map((higher) => `^src/${higher}`) },
      ),
    ),
    rule(
      "games-apart",
      "What two games need moves down.",
      { path: "^src/(?:games|wording|rules)/([^/]+)/", pathNot: [SHARED_RULES, TESTS] },
      { path: ["^src/games/", GAME_RULES], pathNot: "^src/(games|wording|rules)/$1/" },
    ),
    rule(
      "shared-code-names-no-game",
      "main.ts hands the games over.",
      { path: "^src/", pathNot: ["^src/main\\.ts$", "^src/games/", GAME_RULES, LIST_OF_RULES, TESTS] },
      { path: ["^src/games/", GAME_RULES] },
    ),
    rule("games-import-no-tool", "main.ts hands the tools over.", { path: "^src/games/" }, { path: "^src/tools/" }),
    rule(
      "documents-need-no-screen",
      "The referee may be looking at another scene, with no window open.",
      { path: "^src/games/[^/]+/documents/", pathNot: TESTS },
      { path: "^src/games/[^/]+/(windows|canvas)/" },
    ),
    rule(
      "module-stands-alone",
      "These are not shipped.",
      { path: "^src/", pathNot: TESTS },
      { path: "^(sandbox|cli|scripts)/" },
    ),
    rule("no-test-code", "Tests are not shipped.", { path: "^src/", pathNot: TESTS }, { path: ["^tests/", TESTS] }),
  ],
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: "^(?!src/)" },
    skipAnalysisNotInRules: true,
  },
};
