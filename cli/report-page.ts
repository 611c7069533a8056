import Handlebars from "handlebars";
import { reportFiles } from "../scripts/report-files.ts";
import type { Frame } from "../src/rules/game.ts";
import { replay as replayOrders } from "../src/rules/orders/replay.ts";
import { ONLOOKER } from "../src/rules/orders/view.ts";
import { castingOf } from "../src/rules/skirmish/casting.ts";
import { replay as replaySkirmish } from "../src/rules/skirmish/replay.ts";
import { helpersFor } from "../src/wording/markup.ts";
import { reportOf as ordersReport } from "../src/wording/orders/report.ts";
import { picturesOf } from "../src/wording/pictures.ts";
import { reportPage, type Press, type Render } from "../src/wording/report.ts";
import { castWith } from "../src/wording/skirmish/cast.ts";
import { reportOf as skirmishReport } from "../src/wording/skirmish/report.ts";
import { t, translateWith, type TextData } from "../src/wording/text.ts";
import { ENGLISH } from "./input.ts";

type Reporter = (record: unknown, gm: boolean, press: Press) => Promise<string>;

/** The last state, with all that led there. */
function whole<State, Event>(frames: Frame<State, Event>[]): Frame<State, Event> {
  const last = frames.at(-1);
  if (!last) throw new RangeError("a replay has no frames");
  return { state: last.state, events: frames.flatMap(({ events }) => events) };
}

const REPORTERS = {
  skirmish(record, gm, press) {
    const frames = [...replaySkirmish(record)];
    const { state, events } = whole(frames);
    const { sees, name } = castingOf(frames, { gm, say: t })(state);
    const cast = castWith(state, (id) => (sees(id) ? { name: name(id) } : { hidden: true }));
    return skirmishReport(state, events, cast, press);
  },
  orders(record, gm, press) {
    const { state, events } = whole([...replayOrders(record)]);
    return ordersReport(state, events, { ...ONLOOKER, gm }, press);
  },
} satisfies Record<string, Reporter>;

/** The module's templates, with those of Foundry's helpers that a report uses. */
function rendererOf(templates: Record<string, string>): Render {
  const engine = Handlebars.create();
  engine.registerHelper({
    ...helpersFor(Handlebars),
    localize: (key: string, { hash }: { hash: TextData }) => t(key, hash),
    eq: (one: unknown, other: unknown) => one === other,
    concat: (...parts: unknown[]) => parts.slice(0, -1).join(""),
  });
  const compiled = new Map(Object.entries(templates).map(([name, source]) => [name, engine.compile(source)]));
  for (const [name, template] of compiled) engine.registerPartial(`modules/dominoes/templates/${name}.hbs`, template);
  return async (name, context) => {
    const template = compiled.get(name);
    if (!template) throw new RangeError(`there is no template ${name}`);
    return template(context);
  };
}

/** The web page for a legal record. Only for a `gm` does it have what was hidden. */
export async function pageOf(game: keyof typeof REPORTERS, record: unknown, gm: boolean): Promise<string> {
  translateWith(() => ENGLISH);
  const { style, templates } = reportFiles();
  const render = rendererOf(templates);
  const report = await REPORTERS[game](record, gm, { render, pictures: picturesOf(record, { gm }) });
  return reportPage({ game, report, style }, render);
}
