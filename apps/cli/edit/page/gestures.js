// What the pointer does on the board.
import { byId, clamp } from '../../view/page/dom.js';
import { selectionOf } from './editor.js';
import { drawn, edgesOf, handlesOf, moved, pulled, withCornerToggled } from './zones.js';

/** @typedef {import('./zones.js').Spot} Spot */

/** In pixels of the screen. */
const grip = 7;
const leastDrag = 3;

export class Gestures {
  /** @param {import('./board.js').Board} board @param {import('./commands.js').Commands} commands */
  constructor(board, commands) {
    this.board = board;
    this.commands = commands;
    this.editor = board.editor;
    /** @type {?(event: PointerEvent) => void} */
    this.follow = null;
    const { canvas } = board;
    canvas.addEventListener('pointerdown', (event) => this.press(event));
    canvas.addEventListener('pointermove', (event) => this.hover(event));
    for (const type of ['pointerup', 'pointercancel']) canvas.addEventListener(type, () => this.release());
    canvas.addEventListener('dblclick', (event) => this.toggleCorner(event));
    canvas.addEventListener('wheel', (event) => {
      event.preventDefault();
      const spot = board.spotUnder(event);
      board.zoomBy(2 ** clamp(-event.deltaY / 400, -0.5, 0.5));
      this.keepUnder(spot, event);
    }, { passive: false });
  }

  /** `grip`, in the file's pixels. */
  get near() { return grip / this.board.camera.scaleX / this.editor.scale[0]; }

  /** @param {MouseEvent} event */
  fileSpot(event) {
    return this.editor.toFile(this.editor.frame, this.board.spotUnder(event));
  }

  /** @param {Spot} spot @param {MouseEvent} event */
  keepUnder(spot, event) {
    const now = this.board.spotUnder(event);
    this.board.pan.x += spot.x - now.x;
    this.board.pan.y += spot.y - now.y;
    this.editor.redraw();
  }

  /**
   * A handle of the selected zone, or else the smallest zone there.
   * @param {Spot} spot
   */
  findAt({ x, y }) {
    const { zone: selected, zones } = this.editor;
    if (this.commands.armed) return {};
    const handle = selected && handlesOf(selected).find((one) => Math.hypot(one.x - x, one.y - y) <= this.near);
    if (handle) return { zone: selected, handle };
    const slack = this.near / 2;
    const under = zones.flatMap((zone) => {
      const [left, top, right, bottom] = edgesOf(zone);
      const holds = x >= left - slack && x <= right + slack && y >= top - slack && y <= bottom + slack;
      return holds ? [{ zone, size: (right - left) * (bottom - top) - Number(zone === selected) }] : [];
    });
    return { zone: under.sort((a, b) => a.size - b.size).map(({ zone }) => zone)[0] };
  }

  /** @param {PointerEvent} event */
  press(event) {
    const { board, editor } = this;
    if (event.button === 2 || editor.frames.length === 0) return;
    // A number that is being typed goes to the zone that it was typed for.
    board.canvas.focus();
    board.canvas.setPointerCapture(event.pointerId);
    const grabbed = board.spotUnder(event);
    if (event.shiftKey || event.button === 1) {
      this.follow = (next) => this.keepUnder(grabbed, next);
      return;
    }
    const { zones, frame } = editor;
    const changeFor = this.beginChange(this.fileSpot(event));
    const gesture = { id: 1 + Math.floor(Math.random() * 2 ** 30), change: null };
    let last = '';
    this.follow = (next) => {
      if (!last && Math.hypot(next.clientX - event.clientX, next.clientY - event.clientY) < leastDrag) return;
      const change = changeFor(this.fileSpot(next));
      editor.preview = change(zones, frame);
      if (last !== JSON.stringify(editor.preview)) editor.drag(gesture, change);
      last = JSON.stringify(editor.preview);
      editor.redraw();
    };
    editor.redraw();
  }

  /** @param {Spot} from @returns {(to: Spot) => import('./editor.js').Change} */
  beginChange(from) {
    const { editor, commands } = this;
    const { zone, handle } = this.findAt(from);
    editor.selection = zone ? selectionOf(editor.zones, zone) : null;
    const whole = (/** @type {Spot} */ { x, y }) => ({ x: Math.round(x), y: Math.round(y) });
    /** @type {?Partial<import('./api.js').Zone>} */
    let traits = null;
    return (to) => {
      const { x, y } = whole({ x: to.x - from.x, y: to.y - from.y });
      if (zone) return editor.ofSelected((one) => (handle ? pulled(one, handle, x, y) : moved(one, x, y)));
      traits = traits || commands.prepareNew();
      const [start, end] = [whole(from), whole(to)];
      const flat = (start.x === end.x || start.y === end.y) && !['circle', 'capsule'].includes(commands.shape);
      if (flat) return (zones) => zones;
      return commands.adding({ ...drawn(commands.role, commands.shape, start, end), ...traits });
    };
  }

  /** @param {PointerEvent} event */
  hover(event) {
    if (this.editor.frames.length === 0) return;
    const spot = this.fileSpot(event);
    byId('pointer').textContent = `${Math.round(spot.x)}, ${Math.round(spot.y)}`;
    if (this.follow) return this.follow(event);
    const { zone, handle } = this.findAt(spot);
    this.board.canvas.style.cursor = handle ? 'pointer' : zone ? 'move' : 'crosshair';
  }

  release() {
    this.follow = null;
    this.editor.enqueue(async () => {
      if (!this.follow) this.editor.preview = null;
    });
  }

  /** @param {MouseEvent} event */
  toggleCorner(event) {
    const { editor, near } = this;
    if (!editor.zone || editor.zone.shape !== 'polygon') return;
    const spot = this.fileSpot(event);
    editor.changeZones(editor.ofSelected((zone) => withCornerToggled(zone, spot, near)));
  }
}
