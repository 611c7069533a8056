/** Names that promises, JSON, Handlebars and test runners try on any object. */
const PROBES = new Set(["then", "toJSON", "toHTML", "nodeType", "length", "stack", "asymmetricMatch", "$$typeof"]);

/** Makes reading a member that `target` lacks throw, unless real Foundry may lack it too. */
export function strict<T extends object>(name: string, target: T, optional: string[] = []): T {
  return new Proxy(target, {
    get(object, key, receiver: object): unknown {
      if (typeof key === "symbol" || key in object || PROBES.has(key) || optional.includes(key)) {
        return Reflect.get(object, key, receiver);
      }
      throw new Error(`The practice table has no ${name || receiver.constructor.name}.${key}`);
    },
  });
}

/** The same for every instance of a class and of its subclasses. */
export function strictInstances(base: { prototype: object }, optional: string[] = []): void {
  Object.setPrototypeOf(base.prototype, strict("", {}, optional));
}

export function deprecated(old: string, instead: string): void {
  console.warn(`Deprecated: ${old}. Use ${instead}.`);
}
