import { levelCreate, levelFromRows } from './generated/calls.js';
import { LevelMethods } from './generated/methods.js';
import type { LevelDef } from './generated/structs.js';
import { Made } from './handle.js';
import { fromImage, type Image } from './mask.js';
import { wasm } from './memory.js';

/** Walls: a grid of tiles, and solids that stand anywhere. Each world keeps its own changes to the tiles. */
export class Level extends LevelMethods {
  constructor(def: LevelDef);
  /** @internal */
  constructor(made: Made);
  constructor(def: LevelDef | Made) {
    super('level', def instanceof Made ? def.pointer : levelCreate(def), wasm.level_destroy);
  }

  /** `#` is a tile that fills its cell, and `.` or a space is none. Rows may differ in length. */
  static fromRows(rows: readonly string[], tileWidth: number, tileHeight: number): Level {
    return new Level(new Made(levelFromRows(rows, tileWidth, tileHeight)));
  }

  /** Each solid pixel becomes tile 1, in a grid of single pixels that starts at `left` and `top`. */
  static fromImage(image: Image): Level {
    return new Level(new Made(fromImage(image, wasm.level_from_image)));
  }
}
