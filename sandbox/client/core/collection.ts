/** A Map that iterates over its values, as Foundry's does. */
export class Collection<T> {
  readonly #map: Map<string, T>;

  constructor(entries: Iterable<[string, T]> = []) {
    this.#map = new Map(entries);
  }

  get size(): number {
    return this.#map.size;
  }

  get contents(): T[] {
    return [...this.#map.values()];
  }

  [Symbol.iterator](): Iterator<T> {
    return this.#map.values();
  }

  get(id: string | null | undefined, { strict = false } = {}): T | undefined {
    const found = this.#map.get(id ?? "");
    if (strict && !found) throw new Error(`The key ${id} does not exist in the collection`);
    return found;
  }

  getName(name: string): T | undefined {
    return this.find((value) => (value as { name?: string }).name === name);
  }

  has(id: string): boolean {
    return this.#map.has(id);
  }

  set(id: string, value: T): this {
    this.#map.set(id, value);
    return this;
  }

  delete(id: string): boolean {
    return this.#map.delete(id);
  }

  keys(): IterableIterator<string> {
    return this.#map.keys();
  }

  values(): IterableIterator<T> {
    return this.#map.values();
  }

  entries(): IterableIterator<[string, T]> {
    return this.#map.entries();
  }

  find(test: (value: T) => unknown): T | undefined {
    return this.contents.find(test);
  }

  filter(test: (value: T) => unknown): T[] {
    return this.contents.filter(test);
  }

  some(test: (value: T) => unknown): boolean {
    return this.contents.some(test);
  }

  every(test: (value: T) => unknown): boolean {
    return this.contents.every(test);
  }

  map<U>(change: (value: T, index: number) => U): U[] {
    return this.contents.map(change);
  }

  reduce<U>(step: (sum: U, value: T) => U, first: U): U {
    return this.contents.reduce(step, first);
  }

  forEach(visit: (value: T) => void): void {
    this.contents.forEach((value) => visit(value));
  }
}
