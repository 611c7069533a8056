import { defineCard, type DrawnKind } from "../../../foundry/card-kind.ts";
import type { CardDefinition } from "../../../wording/card.ts";
import { endCard } from "../../../wording/skirmish/end-card.ts";
import { firstMoveCard } from "../../../wording/skirmish/first-move-card.ts";
import { revealCard } from "../../../wording/skirmish/reveal-card.ts";
import { rosterCard } from "../../../wording/skirmish/roster-card.ts";
import { rulingCard } from "../../../wording/skirmish/ruling-card.ts";

const DEFINITIONS: CardDefinition[] = [firstMoveCard, revealCard, rulingCard, rosterCard, endCard];

export const CARD_KINDS: DrawnKind[] = DEFINITIONS.map(defineCard);
