// The map of where a move connects, and an opponent to try it with. Every answer is looked up in
// the points that the library tested.
import { factList, make, shown } from './dom.js';
import { reachInk } from './painter.js';
import { mergedEnds, regionOutline } from './shapes.js';

/**
 * @typedef {import('./data.js').Move} MappedMove
 * @typedef {import('./stage.js').Side} MapSide
 */

/** The part of the map that belongs to the frame on show. */
const frameReachInk = { ...reachInk, wash: 0.14, line: 2 };

/**
 * The runs of cells along one row of a map.
 * @param {import('./data.js').Rectangles} rectangles @param {number} row
 */
function runsInRow(rectangles, row) {
  /** @type {[number, number][]} */
  const runs = [];
  for (let i = 0; i < rectangles.length; i += 4) {
    const [x, y, width, height] = rectangles.slice(i, i + 4);
    if (row >= y && row < y + height) runs.push([x, x + width]);
  }
  return runs;
}

export class Opponent {
  /**
   * @param {import('./data.js').OpponentData} data
   * @param {import('./data.js').ReachMap[]} maps
   * @param {MappedMove} move
   */
  constructor(data, maps, move) {
    this.data = data;
    this.maps = maps;
    this.move = move;
    /** It stands in one of the two mapped planes: `across` is its y or its z. */
    this.place = { side: /** @type {MapSide} */ ('side'), x: 0, across: 0 };
    this.placedByUser = false;
    /** @type {Map<string, import('./shapes.js').Outline>} */
    this.regions = new Map();
  }

  /**
   * Until the user moves it, it stands at the farthest point that is struck.
   * @param {MappedMove} move
   */
  face(move, usualDistance = 0) {
    this.move = move;
    this.regions.clear();
    if (this.placedByUser) return;
    const ends = this.groundEnds();
    this.place.x = ends.length > 0 ? (ends[ends.length - 1] - 1) * move.cell : usualDistance;
  }

  /** @param {MapSide} side @param {import('./data.js').Frame[]} frames */
  rectangles(side, frames = this.move.frames) {
    const indices = new Set(frames.flatMap(({ map }) => (map === undefined ? [] : [map])));
    return [...indices].flatMap((index) => this.maps[index][side]);
  }

  groundEnds() {
    return mergedEnds(runsInRow(this.rectangles('side'), 0));
  }

  /** @param {MapSide} side @param {number} x @param {number} across */
  put(side, x, across) {
    this.place = { side, x, across };
    this.placedByUser = true;
  }

  /**
   * By whole cells.
   * @param {number} right
   * @param {number} down
   */
  nudge(right, down) {
    const { column, row } = this.cell();
    this.put(this.place.side, (column + right) * this.move.cell, (row + down) * this.move.cell);
  }

  cell() {
    return { column: Math.round(this.place.x / this.move.cell), row: Math.round(this.place.across / this.move.cell) };
  }

  /**
   * On the nearest point that was tested.
   * @returns {import('./stage.js').Figure}
   */
  figure() {
    const { column, row } = this.cell();
    const across = row * this.move.cell;
    const [y, z] = this.place.side === 'side' ? [across, 0] : [0, across];
    const pose = column < 0 ? this.data.facingRight : this.data.facingLeft;
    return { pose, x: column * this.move.cell, y, z, ghost: true };
  }

  /** The first frame that strikes it where it stands. */
  striker() {
    const { column, row } = this.cell();
    return this.move.frames.find((frame) => {
      const runs = runsInRow(this.rectangles(this.place.side, [frame]), row);
      return runs.some(([start, end]) => column >= start && column < end);
    });
  }

  /** @param {import('./shapes.js').Bounds} bounds */
  widen(bounds) {
    const { cell } = this.move;
    for (const side of /** @type {MapSide[]} */ (['side', 'top'])) {
      const all = this.rectangles(side).map((value) => value * cell);
      for (let i = 0; i < all.length; i += 4) {
        const [x, across, width, span] = all.slice(i, i + 4);
        if (side === 'side') bounds.addPoint(x, across, 0, width, span, 0);
        else bounds.addPoint(x, 0, across, width, 0, span);
      }
    }
    const { pose, x, y, z } = this.figure();
    bounds.addPose(pose, x, y, z, 1000);
  }

  /** @param {MapSide} side @param {import('./painter.js').Painter} painter @param {import('./data.js').Frame} frame */
  paintMap(side, painter, frame) {
    const { cell, frames } = this.move;
    for (const whole of [true, false]) {
      const key = `${side} ${whole ? 'all' : frame.map}`;
      const region = this.regions.get(key) || regionOutline(this.rectangles(side, whole ? frames : [frame]));
      this.regions.set(key, region);
      painter.outline(region, -cell / 2, -cell / 2, whole ? reachInk : frameReachInk, cell);
    }
  }

  /** @param {number} facing 1 or -1. */
  details(facing) {
    const { cell, attack, fires } = this.move;
    const striker = this.striker();
    // A frame that travels, or fires, may connect later than it starts.
    const when = (striker && striker.path) || fires ? 'on or after' : 'on';
    const otherwise = attack || fires ? 'Misses' : 'This move has no attack';
    const outcome = striker ? `Connects ${when} tick ${striker.start}` : otherwise;
    const verdict = Object.assign(make(striker ? 'p.connects' : 'p', outcome), { id: 'verdict' });
    const ends = this.groundEnds();
    const ranges = ends.flatMap((start, i) => {
      const [from, to] = [start * cell * facing, (ends[i + 1] - 1) * cell * facing];
      return i % 2 === 0 ? [`${shown(Math.min(from, to))} to ${shown(Math.max(from, to))}`] : [];
    });
    const { x, y, z } = this.figure();
    const facts = factList([
      ['Standing at', [x * facing, y, z].map(shown).join(', ')],
      ['In range at y = 0', ranges.slice(0, 4).join(', ') + (ranges.length > 4 ? '…' : '') || 'nowhere'],
    ]);
    const grid = cell > 1 ? ` Tested every ${cell} px.` : '';
    const flight = fires ? ' Projectiles are followed for 480 px.' : '';
    const hint = make('p.faint', `It holds ${this.data.stance}. Drag it about the map.${grid}${flight}`);
    return make('section', make('h3', `Against ${this.data.name}`), verdict, facts, hint);
  }
}
