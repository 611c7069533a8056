import { storedCardOf, type DrawnKind } from "../../foundry/card-kind.ts";
import { isVoid, VOID_TEMPLATE, type VoidContext } from "../../foundry/undone-cards.ts";
import { templatePath } from "../../foundry/text.ts";

interface Templates {
  card: Handlebars.TemplateDelegate;
  voided: Handlebars.TemplateDelegate<VoidContext>;
}

/** A kind of card, with its templates once they are in. Foundry fetches them, and its render hook cannot wait. */
interface Known {
  kind: DrawnKind;
  templates?: Templates;
  loading: Promise<void>;
}

/** `stored`: the message shows the HTML that it was stored with. */
export type Drawing = { is: "drawn"; html: string } | { is: "forged" } | { is: "stored" };

const known = new Map<string, Known>();

async function templatesOf({ template, partials }: DrawnKind): Promise<Templates> {
  const { getTemplate, loadTemplates } = foundry.applications.handlebars;
  const [card, voided] = await Promise.all([
    getTemplate(templatePath(template)),
    getTemplate(templatePath(VOID_TEMPLATE)),
    loadTemplates(partials.map(templatePath)),
  ]);
  return { card, voided };
}

function load(kind: DrawnKind): Promise<void> {
  const entry: Known = known.get(kind.kind) ?? {
    kind,
    loading: templatesOf(kind).then((templates) => {
      entry.templates = templates;
    }),
  };
  known.set(kind.kind, entry);
  return entry.loading;
}

export async function loadCards(kinds: DrawnKind[]): Promise<void> {
  await Promise.all(kinds.map(load));
}

/** Null unless this message's card still waits for its templates. */
export function cardLoading(message: ChatMessage.Implementation): Promise<void> | null {
  const card = storedCardOf(message);
  const entry = card && known.get(card.kind);
  return entry && !entry.templates ? entry.loading : null;
}

/** What this screen makes of a message's flag, which nobody has sanitized. */
export function drawCard(message: ChatMessage.Implementation, byPlayer: boolean): Drawing {
  const card = storedCardOf(message);
  // Every browser has the flags of a private roll.
  if (!card || !message.isContentVisible) return { is: "stored" };
  const entry = known.get(card.kind);
  const parsed = entry?.kind.parse(card);
  if (byPlayer && !parsed?.anyoneMayPost) return { is: "forged" };
  if (!parsed || !entry?.templates) return { is: "stored" };
  const html = entry.templates.card(parsed.context);
  return { is: "drawn", html: isVoid(message) ? entry.templates.voided({ card: html }) : html };
}
