// The edits that buttons and keys make.
import { inputById } from '../../view/page/dom.js';
import { say } from './api.js';
import { selectedIn, selectionOf } from './editor.js';
import { spritePixels } from './pixels.js';
import { drawn, edgesOf, moved, withNumbers } from './zones.js';

/** @typedef {import('./api.js').Zone} Zone */

export class Commands {
  /** @param {import('./editor.js').Editor} editor */
  constructor(editor) {
    this.editor = editor;
    /** @type {import('./api.js').Role} */
    this.role = 'body';
    /** Whether the next drag draws, even if it starts in a zone. */
    this.armed = false;
    /** @type {Zone[]} Measured from the entity. */
    this.copied = [];
  }

  get shape() { return inputById('shape').value || 'box'; }

  /** @param {import('./api.js').Role} role */
  isSingle(role) {
    const { model } = this.editor;
    return Boolean(model && model.can.singleRoles.includes(role));
  }

  /**
   * Where a frame holds only one of its role, the zone takes that one's place and keeps its data.
   * @param {Zone[]} zones @param {Zone} zone
   */
  including(zones, zone) {
    const old = this.isSingle(zone.role) && zones.find(({ role }) => role === zone.role);
    return old ? zones.map((one) => (one === old ? { ...old, numbers: zone.numbers } : one)) : [...zones, zone];
  }

  /** @param {Zone} zone @param {number} from @param {number} to A frame, or -1 for the entity's own coordinates. */
  carried(zone, from, to) {
    const [old, now] = [from, to].map((frame) => (frame < 0 ? [0, 0] : this.editor.frames[frame].origin));
    return { ...moved(zone, now[0] - old[0], now[1] - old[1]), was: -1 };
  }

  /**
   * Selects the zone that is about to be added, and gives it the attack and depth of its neighbours.
   * @returns {Partial<Zone>}
   */
  prepareNew() {
    const { editor, role } = this;
    const nth = this.isSingle(role) ? 0 : editor.zones.filter((zone) => zone.role === role).length;
    const like = [...editor.zones, ...editor.frames.flatMap(({ zones }) => zones)].find((zone) => zone.role === role);
    editor.selection = { role, nth };
    this.armed = false;
    if (like) return { attack: like.attack, depth: like.depth };
    if (role !== 'attack' || !editor.move || !editor.model || !editor.model.can.namedAttacks) return {};
    const { name, attacks } = editor.move;
    const attack = { name, key: 'damage', value: '10' };
    if (!attacks.some((known) => known.name === name)) editor.send('edit', () => ({ attack }));
    return { attack: name };
  }

  /**
   * @param {Zone} zone In the current frame.
   * @returns {import('./editor.js').Change}
   */
  adding(zone) {
    const { editor, shape } = this;
    const from = editor.frame;
    return (zones, frame) => {
      const own = this.carried(zone, from, frame);
      if (shape !== 'mask') return this.including(zones, own);
      const pixels = spritePixels(editor, frame, own.numbers);
      return pixels ? [...zones, { ...own, shape, numbers: pixels.edges.slice(0, 2), rows: pixels.rows }] : zones;
    };
  }

  add() {
    const { editor } = this;
    const [x, y] = editor.frames[editor.frame].origin;
    const zone = drawn(this.role, this.shape, { x, y: y - 40 }, { x: x + 20, y: y - 20 });
    editor.changeZones(this.adding({ ...zone, ...this.prepareNew() }));
  }

  /** Each frame's box is fitted to that frame's own sprite. */
  fit() {
    const { editor } = this;
    if (editor.zone) {
      editor.changeZones(editor.ofSelected((zone, frame) => {
        const pixels = zone.shape === 'box' && spritePixels(editor, frame, edgesOf(zone));
        return pixels ? withNumbers(zone, pixels.edges) : zone;
      }));
    } else if (editor.chosen.some((frame) => editor.sprites[frame])) {
      const box = { ...drawn(this.role, 'box', { x: 0, y: 0 }, { x: 0, y: 0 }), ...this.prepareNew() };
      editor.changeZones((zones, frame) => {
        const pixels = spritePixels(editor, frame);
        return pixels ? this.including(zones, withNumbers(box, pixels.edges)) : zones;
      });
    } else {
      say('refusal', 'This frame has no sprite to fit a box to.');
    }
  }

  copy() {
    const { editor } = this;
    const { frame, selection } = editor;
    editor.enqueue(async () => {
      const { zones } = editor.frames[frame];
      const zone = selectedIn(zones, selection);
      this.copied = (zone ? [zone] : zones).map((one) => this.carried(one, frame, -1));
    });
  }

  paste() {
    this.editor.changeZones((zones, frame) =>
      this.copied.reduce((all, zone) => this.including(all, this.carried(zone, -1, frame)), zones));
  }

  remove() {
    const { editor } = this;
    if (editor.zone) editor.changeZones(editor.ofSelected(() => []));
    editor.selection = null;
  }

  /** @param {number} step */
  selectNext(step) {
    const { zones, zone } = this.editor;
    const at = zone ? zones.indexOf(zone) + step : Math.min(step, 0);
    const next = zones[(at + zones.length) % zones.length];
    this.editor.selection = next ? selectionOf(zones, next) : null;
  }
}
