import type { Data } from "../../common/data.ts";
import { Markup, markup } from "../../common/html.ts";
import type { Collection } from "../core/collection.ts";
import { session } from "../core/session.ts";
import { deprecated } from "../core/strict.ts";
import { Roll } from "../dice/roll.ts";
import { ChatMessage } from "./chat-message.ts";
import { Document, type Veto } from "./document.ts";
import { collections, currentUser } from "./world.ts";

export class Setting extends Document {
  static override documentName = "Setting" as const;
  declare key: string;
  declare user: string | null;

  get value(): unknown {
    return JSON.parse(String(this._source.value));
  }
}

export class Item extends Document {
  static override documentName = "Item" as const;
}

export class CombatantGroup extends Document {
  static override documentName = "CombatantGroup" as const;
}

export class Folder extends Document {
  static override documentName = "Folder" as const;
  declare type: keyof typeof collections;

  get contents(): Document[] {
    return (collections[this.type] as Collection<Document>).filter((document) => document._source.folder === this.id);
  }

  /** Only the folder's own hook is asked. No hook can keep what is inside. */
  override async _empty({ deleteContents, deleteSubfolders }: Data): Promise<void> {
    const options = { deleteContents, deleteSubfolders, noHook: true };
    for (const child of collections.Folder.filter(({ folder }) => folder === this)) {
      await (deleteSubfolders ? child.delete(options) : child.update({ folder: null }));
    }
    for (const document of this.contents) {
      await (deleteContents ? document.delete({ noHook: true }) : document.update({ folder: null }));
    }
  }
}

export class JournalEntryPage extends Document {
  static override documentName = "JournalEntryPage" as const;
  declare text: { content: string };
}

export class JournalEntry extends Document {
  static override documentName = "JournalEntry" as const;
  declare pages: Collection<JournalEntryPage>;
}

export class TableResult extends Document {
  static override documentName = "TableResult" as const;
  declare description: string;
  declare range: [number, number];
  declare drawn: boolean;

  get text(): string {
    deprecated("TableResult#text", "name or description");
    return this.description;
  }
}

interface Draw {
  roll: Roll;
  results: TableResult[];
}

export class RollTable extends Document {
  static override documentName = "RollTable" as const;
  declare formula: string;
  declare replacement: boolean;
  declare results: Collection<TableResult>;

  getResultsForRoll(total: number): TableResult[] {
    return this.results.filter(({ drawn, range }) => !drawn && total >= range[0] && total <= range[1]);
  }

  async roll(): Promise<Draw> {
    for (let tries = 0; ; tries++) {
      const roll = await new Roll(this.formula || `1d${Math.max(1, this.results.size)}`).evaluate();
      const results = this.getResultsForRoll(roll.total ?? 0);
      if (results.length > 0 || tries > 1000) return { roll, results };
    }
  }

  async draw({ displayChat = true, ...options }: Data = {}): Promise<Draw> {
    const { roll, results } = await this.roll();
    if (!this.replacement) {
      await this.updateEmbeddedDocuments(
        "TableResult",
        results.map(({ id }) => ({ _id: id, drawn: true })),
      );
    }
    const content = markup`<ul class="table-results">${results.map(({ name, description }) => markup`<li><strong>${name}</strong> ${new Markup(description)}</li>`)}</ul>`;
    if (displayChat) {
      await ChatMessage.create(
        { flavor: markup`Draws from ${this.name}`.text, content: content.text, rolls: [roll] },
        options,
      );
    }
    return { roll, results };
  }
}

const AsyncFunction = (async () => undefined).constructor as new (
  ...source: string[]
) => (...args: unknown[]) => Promise<unknown>;

export class Macro extends Document {
  static override documentName = "Macro" as const;
  declare type: string;
  declare command: string;

  get canExecute(): boolean {
    return this.testUserPermission(currentUser(), "LIMITED");
  }

  override _preCreate(): Veto {
    this.updateSource({ author: session.userId });
    return undefined;
  }

  async execute(given: Data = {}): Promise<unknown> {
    if (!this.canExecute) return console.warn(`You do not have permission to execute Macro "${this.name}".`);
    if (this.type === "chat") return ChatMessage.create({ content: this.command });
    const scope = {
      speaker: ChatMessage.getSpeaker(),
      actor: null,
      token: null,
      character: currentUser().character,
      ...given,
      scope: given,
    };
    return new AsyncFunction(...Object.keys(scope), `{${this.command}\n}`).call(this, ...Object.values(scope));
  }
}
