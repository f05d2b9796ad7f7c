/// <reference lib="esnext.disposable" preserve="true" />
import { wrong } from './check.js';

type Kind = 'mask' | 'model' | 'level' | 'detector' | 'world';

const collected = new FinalizationRegistry<() => void>((destroy) => { destroy(); });

/** An object that lives in WebAssembly's memory. */
export abstract class Handle {
  readonly #kind: Kind;
  readonly #destroy: () => void;
  #pointer: number;

  /** @internal What `Loan.lasting` has read, by address. */
  readonly lasting = new Map<number, unknown>();

  /** @internal Its open loans, by the buffer that each reads. */
  readonly loans = new Map<string, Loan>();

  /** @internal `destroy` must not refer to this object, or the collector could never free it. */
  constructor(kind: Kind, pointer: number, destroy: (pointer: number) => void) {
    this.#kind = kind;
    this.#pointer = pointer;
    this.#destroy = destroy.bind(undefined, pointer);
    collected.register(this, this.#destroy, this);
  }

  /** @internal */
  static pointerOf(name: string, value: unknown, kind: Kind): number {
    if (!(value instanceof Handle) || value.#kind !== kind) throw wrong(name, value, `a ${kind}`);
    return value.pointer;
  }

  /** @internal */
  get pointer(): number {
    if (this.#pointer === 0) throw new TypeError(`the ${this.#kind} has been disposed`);
    return this.#pointer;
  }

  /** @internal */
  endLoan(buffer: string): void {
    const loan = this.loans.get(buffer);
    if (loan) loan.open = false;
  }

  /** Frees its memory now, and not when it is collected. Whatever was made with it keeps its own share. */
  dispose(): void {
    if (this.#pointer === 0) return;
    this.#pointer = 0;
    for (const loan of this.loans.values()) loan.open = false;
    collected.unregister(this);
    this.#destroy();
  }

  [Symbol.dispose](): void {
    this.dispose();
  }
}

/** @internal A constructor's argument for an object that the library has already made. */
export class Made {
  constructor(readonly pointer: number) {}
}

/** @internal The right to read what an object has returned, until a later call reuses that memory. */
export class Loan {
  open = true;

  /** Ends the last loan of the same buffer. */
  constructor(readonly owner: Handle, buffer: string, readonly refusal: string) {
    owner.endLoan(buffer);
    owner.loans.set(buffer, this);
  }

  /** Throws if it has ended. The owner's own error comes first, if that has been disposed. */
  check(): void {
    if (this.owner.pointer !== 0 && !this.open) throw new TypeError(this.refusal);
  }

  /** Text or an attack, which lives as long as the owner, and so is read only once. */
  lasting<T>(address: number, read: (at: number) => T): T | undefined {
    if (address === 0) return undefined;
    let value = this.owner.lasting.get(address) as T | undefined;
    if (value === undefined) this.owner.lasting.set(address, value = Object.freeze(read(address)));
    return value;
  }
}
