// Works out who is where on a tick of a scene, from the changes that were recorded.

/**
 * @typedef {import('./stage.js').Figure & {entity: number, health: number, fullHealth: number}} Fighter
 * @typedef {Fighter & {dx: number, dy: number, dz: number, since: number}} Moving Its position is that of tick `since`.
 */

const stepsInPixel = 256;

/** @param {Moving} figure @param {number} tick */
function moveOn(figure, tick) {
  const age = tick - figure.since;
  figure.x += figure.dx * age;
  figure.y += figure.dy * age;
  figure.z += figure.dz * age;
  figure.since = tick;
}

export class Replay {
  /** @param {(?import('./data.js').Change)[]} changes */
  constructor(changes) {
    this.changes = changes;
    /** @type {Map<number, Moving>} */
    this.figures = new Map();
    /** How many of the changes have been made. */
    this.made = 0;
  }

  /** @param {import('./data.js').Change} change */
  make([placed, posed, steered, gone]) {
    const find = (/** @type {number} */ number) => /** @type {Moving} */ (this.figures.get(number));
    for (let i = 0; i < placed.length; i += 11) {
      const [number, entity, pose] = placed.slice(i, i + 3);
      const [x, y, z, dx, dy, dz] = placed.slice(i + 3, i + 9).map((steps) => steps / stepsInPixel);
      const [health, fullHealth] = placed.slice(i + 9, i + 11);
      this.figures.set(number, { entity, pose, x, y, z, dx, dy, dz, health, fullHealth, since: this.made });
    }
    for (let i = 0; i < posed.length; i += 2) find(posed[i]).pose = posed[i + 1];
    for (let i = 0; i < steered.length; i += 4) {
      const figure = find(steered[i]);
      moveOn(figure, this.made - 1);
      figure.dx = steered[i + 1] / stepsInPixel;
      figure.dy = steered[i + 2] / stepsInPixel;
      figure.dz = steered[i + 3] / stepsInPixel;
    }
    for (const number of gone) this.figures.delete(number);
  }

  /**
   * From the back to the front. They hold until the next call.
   * @param {number} index Of a tick, from the first that was recorded.
   * @returns {Fighter[]}
   */
  at(index) {
    if (index + 1 < this.made) {
      this.figures.clear();
      this.made = 0;
    }
    for (; this.made <= index; this.made++) {
      const change = this.changes[this.made];
      if (change) this.make(change);
    }
    const figures = [...this.figures.values()];
    for (const figure of figures) moveOn(figure, index);
    return figures.sort((a, b) => a.z - b.z);
  }
}
