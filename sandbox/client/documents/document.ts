import { type Data, deepClone, expandObject, getProperty } from "../../common/data.ts";
import { applyChanges, type Located, type Operation } from "../../common/operation.ts";
import { levelOf } from "../../common/permissions.ts";
import { complete, type DocumentName, EMBEDDED, embeddedIn, fieldFor, type Source } from "../../common/schema.ts";
import type { ApplicationV2 } from "../applications/application.ts";
import { Collection } from "../core/collection.ts";
import { CONFIG } from "../core/config.ts";
import { CONST } from "../core/constants.ts";
import { deletion, toWire } from "../core/operators.ts";
import { session } from "../core/session.ts";
import { strictInstances } from "../core/strict.ts";
import { createDocuments, deleteDocuments, updateDocuments, type WriteOptions } from "./backend.ts";
import type { User } from "./user.ts";
import { collections, currentUser } from "./world.ts";

type Level = keyof typeof CONST.DOCUMENT_OWNERSHIP_LEVELS;
export type Veto = Promise<false | undefined> | false | undefined;

/** The window that shows each kind of document. */
export const sheetClasses: Partial<Record<DocumentName, new (options: Data) => ApplicationV2>> = {};
const sheets = new WeakMap<Document, ApplicationV2>();

/** Fields are copied from the source in the constructor, so subclasses only `declare` theirs. */
export class Document {
  static documentName: DocumentName;
  declare _source: Source;
  declare readonly parent: Document | null;
  declare _id: string;
  declare name: string;
  declare flags: Data;

  constructor(data: Data = {}, { parent = null, stored = false }: { parent?: Document | null; stored?: boolean } = {}) {
    const source = stored ? data : complete(this.documentName, expandObject(data));
    Object.defineProperties(this, { parent: { value: parent }, _source: { value: source, writable: true } });
    this.reset();
  }

  static get implementation(): typeof Document {
    return CONFIG[this.documentName].documentClass;
  }

  static createDocuments(data: Data[], options: WriteOptions = {}): Promise<Document[]> {
    return createDocuments(this.documentName, data, options);
  }

  static updateDocuments(updates: Data[], options: WriteOptions = {}): Promise<Document[]> {
    return updateDocuments(this.documentName, updates, options);
  }

  static deleteDocuments(ids: string[] = [], options: WriteOptions = {}): Promise<Document[]> {
    return deleteDocuments(this.documentName, ids, options);
  }

  static async create(data: Data | Data[], options: WriteOptions = {}): Promise<Document | Document[] | undefined> {
    const created = await this.createDocuments([data].flat(), options);
    return Array.isArray(data) ? created : created[0];
  }

  /** The last look at a write, on the tab that makes it. */
  static _preOperation(_operation: Operation, _parent: Document | null): void {}

  get documentName(): DocumentName {
    return (this.constructor as typeof Document).documentName;
  }

  get id(): string {
    return this._id;
  }

  get uuid(): string {
    return `${this.parent ? `${this.parent.uuid}.` : ""}${this.documentName}.${this.id}`;
  }

  get link(): string {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }

  get folder(): Document | null {
    return collections.Folder.get(this._source.folder as string | null) ?? null;
  }

  get isOwner(): boolean {
    return this.testUserPermission(currentUser(), "OWNER");
  }

  get hasPlayerOwner(): boolean {
    return collections.User.players.some((user) => this.testUserPermission(user, "OWNER"));
  }

  get visible(): boolean {
    return this.testUserPermission(currentUser(), "LIMITED");
  }

  get sheet(): ApplicationV2 {
    const Sheet = sheetClasses[this.documentName];
    if (!Sheet) throw new Error(`The practice table has no sheet for ${this.documentName}`);
    const sheet =
      sheets.get(this) ?? new Sheet({ document: this, id: `${Sheet.name}-${this.uuid.replaceAll(".", "-")}` });
    sheets.set(this, sheet);
    return sheet;
  }

  get #line(): Located[] {
    return [...(this.parent ? this.parent.#line : []), { type: this.documentName, source: this._source }];
  }

  /** Copies the source's fields, but for those that a class derives with a getter. Objects stay live. */
  reset(): void {
    for (const [key, value] of Object.entries(this._source)) {
      if (!EMBEDDED[this.documentName]?.[key]) Reflect.set(this, key, value);
    }
    for (const [field, type] of embeddedIn(this.documentName)) {
      if (!Object.hasOwn(this, field)) Object.defineProperty(this, field, { value: new Collection() });
      const collection = this.getEmbeddedCollection(type);
      const sources = new Map(((this._source[field] ??= []) as Source[]).map((source) => [source._id, source]));
      for (const id of collection.keys()) if (!sources.has(id)) collection.delete(id);
      for (const [id, source] of sources) {
        const child = collection.get(id);
        if (child) Object.assign(child, { _source: source }).reset();
        else collection.set(id, new CONFIG[type].documentClass(source, { parent: this, stored: true }));
      }
    }
  }

  getUserLevel(user: User = currentUser()): number {
    return levelOf(session, user._source, this.#line);
  }

  testUserPermission(user: User, level: Level | number, { exact = false } = {}): boolean {
    const wanted = typeof level === "number" ? level : CONST.DOCUMENT_OWNERSHIP_LEVELS[level];
    return exact ? this.getUserLevel(user) === wanted : this.getUserLevel(user) >= wanted;
  }

  toObject(): Source {
    return deepClone(this._source);
  }

  toJSON(): Source {
    return this.toObject();
  }

  updateSource(changes: Data): void {
    applyChanges(this.documentName, this._source, toWire(expandObject(changes)));
    this.reset();
  }

  async update(changes: Data, options: Data = {}): Promise<this | undefined> {
    return (
      await updateDocuments(this.documentName, [{ ...changes, _id: this.id }], { ...options, parent: this.parent })
    )[0] as this | undefined;
  }

  async delete(options: Data = {}): Promise<this | undefined> {
    return (await deleteDocuments(this.documentName, [this.id], { ...options, parent: this.parent }))[0] as
      this | undefined;
  }

  getFlag(scope: string, key: string): unknown {
    return getProperty(this, flagPath(scope, key));
  }

  async setFlag(scope: string, key: string, value: unknown): Promise<this | undefined> {
    return this.update({ [flagPath(scope, key)]: value });
  }

  async unsetFlag(scope: string, key: string): Promise<this | undefined> {
    return this.update(deletion(flagPath(scope, key)));
  }

  getEmbeddedCollection(type: string): Collection<Document> {
    return Reflect.get(this, fieldFor(this.documentName, type)) as Collection<Document>;
  }

  createEmbeddedDocuments(type: DocumentName, data: Data[], options: Data = {}): Promise<Document[]> {
    return createDocuments(type, data, { ...options, parent: this });
  }

  updateEmbeddedDocuments(type: DocumentName, updates: Data[], options: Data = {}): Promise<Document[]> {
    return updateDocuments(type, updates, { ...options, parent: this });
  }

  deleteEmbeddedDocuments(type: DocumentName, ids: string[], options: Data = {}): Promise<Document[]> {
    return deleteDocuments(type, ids, { ...options, parent: this });
  }

  _preCreate(_data: Data, _options: Data): Veto {
    return undefined;
  }

  _preUpdate(_changes: Data, _options: Data): Veto {
    return undefined;
  }

  /** Whether an update that changes no field still has something to do. */
  _hasWork(_options: Data): boolean {
    return false;
  }

  _preDelete(_options: Data): Veto {
    return undefined;
  }

  /** On the tab that deletes this, once nothing has vetoed that. */
  async _empty(_options: Data): Promise<void> {}

  /** On every tab, before the document's hook. */
  _onWrite(_action: Operation["action"], _changed: Data, _options: Data, _userId: string): void {}

  _onEmbeddedWrite(_operation: Operation, _documents: Document[]): void {}
}

// Scene levels are v14's, so code for both generations reads them where they may be missing.
strictInstances(Document, ["level", "levels", "viewedLevel"]);

function flagPath(scope: string, key: string): string {
  if (!["core", "world", session.system, session.moduleActive && session.manifest.id].includes(scope)) {
    throw new Error(`Flag scope "${scope}" is not valid or not currently active`);
  }
  return `flags.${scope}.${key}`;
}
