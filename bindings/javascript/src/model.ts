import { modelCreate, modelZones } from './generated/calls.js';
import { ModelMethods } from './generated/methods.js';
import type { ModelDef, ZoneInfo } from './generated/structs.js';
import { Loan, Made } from './handle.js';
import { wasm } from './memory.js';

/** Zones in frames in animations. It is checked once, and never changes. */
export class Model extends ModelMethods {
  readonly #masks = new Loan(this, 'zones', 'a mask was kept after its model');

  /** An error names the animation, frame and zone at fault. */
  constructor(def: ModelDef);
  /** @internal */
  constructor(made: Made);
  constructor(def: ModelDef | Made) {
    super('model', def instanceof Made ? def.pointer : modelCreate(def), wasm.model_destroy);
  }

  /** The zones of a frame of an animation, which events and proposals name by index. */
  zones(animation: number, frame: number): ZoneInfo[] {
    return modelZones(this, animation, frame, this.#masks);
  }
}
