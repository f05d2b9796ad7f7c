import { wrong } from './check.js';

/** The names of a C enum's values. */
export class Enum<Name extends string> {
  readonly #values: Map<Name, number>;
  readonly #names: Name[] = [];

  constructor(values: Record<Name, number>) {
    this.#values = new Map(Object.entries(values) as [Name, number][]);
    for (const [name, value] of this.#values) this.#names[value] = name;
  }

  toC(field: string, name: Name): number {
    const value = this.#values.get(name);
    if (value === undefined) throw wrong(field, name, `one of ${[...this.#values.keys()].join(', ')}`);
    return value;
  }

  fromC(value: number): Name {
    const name = this.#names[value];
    if (name === undefined) throw new Error('the WebAssembly module is from another release of hitspark');
    return name;
  }

  flagsOf(bits: number): Name[] {
    return this.#names.filter((_, flag) => (bits & flag) !== 0);
  }
}
