import * as check from './check.js';
import { throwIfFailed } from './errors.js';
import { eventList as layout } from './generated/layouts.js';
import { type Handle, Loan } from './handle.js';
import * as memory from './memory.js';
import { exact } from './values.js';
import type { columnNames, Place, View } from './view.js';

interface ViewClass<Item> {
  readonly size: number;
  readonly columns: Partial<Record<string, readonly [memory.Storage, offset: number]>>;
  new (place: Place): Item;
}

/** @internal */
export interface ListKind<Item> {
  view: ViewClass<Item>;
  /** A list ends the last one of the same owner and buffer. */
  buffer: string;
  refusal: string;
}

/** One view that moves along a list. */
class Cursor<Item> implements Place, Iterator<Item, undefined> {
  at = 0;
  #next: number;
  readonly #end: number;
  readonly #size: number;
  readonly #turn: IteratorYieldResult<Item>;

  constructor(readonly loan: Loan, first: number, count: number, view: ViewClass<Item>) {
    loan.check();
    this.#next = first;
    this.#end = first + count * view.size;
    this.#size = view.size;
    // So that a misspelt edit throws.
    this.#turn = { done: false, value: Object.freeze(new view(this)) };
  }

  next(): IteratorResult<Item, undefined> {
    if (this.#next === this.#end) return this.return();
    this.at = this.#next;
    this.#next += this.#size;
    return this.#turn;
  }

  return(): IteratorReturnResult<undefined> {
    this.at = 0;
    this.#next = this.#end;
    return { done: true, value: undefined };
  }
}

/**
 * Events, proposals, pairs or finds, read where the library wrote them. A `for...of` loop moves one
 * view along the list, so it makes no garbage for each item.
 */
export class List<Item extends View<unknown, string>> implements Iterable<Item> {
  readonly #loan: Loan;
  readonly #view: ViewClass<Item>;
  readonly #first: number;
  readonly length: number;

  /** @internal `call` writes a C list to the address that it is given. */
  constructor(owner: Handle, kind: ListKind<Item>, call: (result: number) => void) {
    const mark = memory.mark();
    try {
      const result = memory.allocate(layout.size);
      call(result);
      throwIfFailed();
      this.#first = memory.getU32(result + layout.at.items);
      this.length = memory.getU32(result + layout.at.count);
    } finally {
      memory.release(mark);
    }
    this.#loan = new Loan(owner, kind.buffer, kind.refusal);
    this.#view = kind.view;
  }

  [Symbol.iterator](): Iterator<Item, undefined> {
    return new Cursor(this.#loan, this.#first, this.length, this.#view);
  }

  /** A view of its own for one item, which lasts as long as the list. A negative index counts from the end. */
  at(index: number): Item | undefined {
    const wanted = check.i32('index', index) < 0 ? index + this.length : index;
    if (wanted < 0 || wanted >= this.length) return undefined;
    const cursor = new Cursor(this.#loan, this.#first + wanted * this.#view.size, 1, this.#view);
    return cursor.next().value;
  }

  /** Plain copies, which the game may keep. */
  toArray(): ReturnType<Item['copy']>[] {
    return Array.from(this, (item) => item.copy() as ReturnType<Item['copy']>);
  }

  /** One field of every item, such as `'target'` or `'point.x'`, in a typed array that the game may keep. */
  column(field: NonNullable<Item[typeof columnNames]>): Float64Array {
    const { columns, size } = this.#view;
    const column = Object.hasOwn(columns, field) ? columns[field] : undefined;
    if (!column) throw check.wrong('field', field, `one of ${Object.keys(columns).join(', ')}`);
    this.#loan.check();
    const numbers = memory.gather(column[0], this.#first + column[1], size, this.length);
    if (column[0] === 'U64' || column[0] === 'I64') checkExact(numbers);
    return numbers;
  }
}

function checkExact(numbers: Float64Array): void {
  // By index, as an iterator could box each number.
  for (let index = numbers.length - 1; index >= 0; index--) exact(numbers[index] ?? 0);
}
