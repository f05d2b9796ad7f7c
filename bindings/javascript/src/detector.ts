import { detectorCreate } from './generated/calls.js';
import { side as layout } from './generated/layouts.js';
import { type Side, writeSide } from './generated/structs.js';
import { PairView } from './generated/views.js';
import { Handle } from './handle.js';
import { List } from './list.js';
import { wasm } from './memory.js';
import { put } from './values.js';

const pairs = { view: PairView, buffer: 'pairs', refusal: 'a pair was kept after the next detection: keep its copy()' };

/** Finds the touching pairs between two crowds. It holds only working memory, so keep one. */
export class Detector extends Handle {
  constructor() {
    super('detector', detectorCreate(), wasm.detector_destroy);
  }

  /** Every touching pair, by attacker, attack zone, target and target zone. The list lasts until the next call. */
  detect(attackers: Side, targets: Side): List<PairView> {
    return new List(this, pairs, (result) => {
      const attackersAt = put('attackers', attackers, layout.size, writeSide);
      const targetsAt = put('targets', targets, layout.size, writeSide);
      this.endLoan(pairs.buffer);
      wasm.detect(result, this.pointer, attackersAt, targetsAt);
    });
  }
}
