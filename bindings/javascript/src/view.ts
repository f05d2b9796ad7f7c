// An engine boxes a fraction or a large id that a function returns, unless it has inlined that
// function. So all that a getter runs is kept short, and failures are left to other functions.
import type { Loan } from './handle.js';

/** @internal Where an item lies. */
export interface Place {
  readonly loan: Loan;
  /** 0 once its loop has ended. */
  readonly at: number;
}

function refuse({ loan }: Place): never {
  loan.check();
  throw new TypeError('an item was kept after its loop: keep its copy(), or use at() or toArray()');
}

/** @internal */
export const addressOf = (place: Place): number => (place.loan.open && place.at) || refuse(place);

export declare const columnNames: unique symbol;

/** Reads an item of a list in place, and throws once the item is gone. */
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- List reads Column back.
export abstract class View<Plain, Column extends string = never> {
  /** Only a type: the names that `List.column` takes. */
  declare readonly [columnNames]?: Column;

  /** @internal */
  declare readonly place: Place;

  /** @internal */
  constructor(place: Place) {
    this.place = place;
  }

  /** A plain object with the same fields, which the game may keep. */
  abstract copy(): Plain;

  toJSON(): Plain {
    return this.copy();
  }

  /** @internal What Node's console.log shows. */
  [Symbol.for('nodejs.util.inspect.custom')](): Plain {
    return this.copy();
  }
}
