// From bare pictures to a first model: the frames, the origin and the animations.
import { byId, canvasById, clamp, freshContext, make } from '../../view/page/dom.js';
import { palette, reachInk } from '../../view/page/painter.js';
import { ask, say } from './api.js';
import { loadImage } from './editor.js';
import { paintedRows } from './pixels.js';

/** @typedef {{name: string, image: HTMLImageElement, x: number, y: number, width: number, height: number}} Cell */

const mostCells = 4096;

/**
 * The least size that cuts a sheet evenly along empty lines, and leaves no column or row empty.
 * @param {boolean[]} painted For each line of pixels.
 */
function likelyCellSize(painted) {
  for (let size = 8; size < painted.length; size++) {
    if (painted.length % size !== 0) continue;
    const starts = Array.from({ length: painted.length / size }, (_, i) => i * size);
    const cutsCleanly = (/** @type {number} */ at) =>
      !(painted[at - 1] && painted[at]) && painted.slice(at, at + size).includes(true);
    if (starts.every(cutsCleanly)) return size;
  }
  return painted.length;
}

export class Cutter {
  /** @param {import('./editor.js').Editor} editor */
  constructor(editor) {
    this.editor = editor;
    this.form = /** @type {HTMLFormElement} */ (byId('cutter-form'));
    this.canvas = canvasById('sheet');
    /** @type {{name: string, image: HTMLImageElement}[]} */
    this.pictures = [];
    this.started = this.originSet = false;
    this.layout = { zoom: 1, width: 1, height: 1 };
    this.form.oninput = ({ target }) => {
      const { name } = /** @type {HTMLInputElement} */ (target);
      if (name.startsWith('origin')) this.originSet = true;
      if (name.startsWith('cell')) this.suggestOrigin();
      this.draw();
    };
    this.form.onsubmit = (event) => {
      event.preventDefault();
      this.create();
    };
    byId('add-run').onclick = () => {
      const next = Math.max(-1, ...this.runs().map(({ last }) => last)) + 1;
      const last = this.cells().length - 1;
      this.addRun('', Math.min(next, last), last).select();
    };
    this.canvas.onclick = ({ offsetX, offsetY }) => {
      const { zoom, width, height } = this.layout;
      this.setOrigin(Math.round((offsetX / zoom) % width), Math.round((offsetY / zoom) % height));
      this.originSet = true;
      this.draw();
    };
    window.addEventListener('resize', () => this.draw());
  }

  /** @param {string} name */
  input(name) {
    return /** @type {HTMLInputElement} */ (this.form.elements.namedItem(name));
  }

  /** @param {number} x @param {number} y */
  setOrigin(x, y) {
    this.input('origin-x').value = String(x);
    this.input('origin-y').value = String(y);
  }

  /** Under the middle of the first frame, at its lowest pixel. */
  suggestOrigin() {
    const [cell] = this.cells();
    if (!cell || this.originSet) return;
    const rows = paintedRows(cell.width, cell.height, (context) => context.drawImage(cell.image, 0, 0));
    const lowest = rows.map((row) => row.includes('#')).lastIndexOf(true);
    this.setOrigin(Math.floor(cell.width / 2), lowest + 1 || cell.height);
  }

  show() {
    if (!this.started) this.editor.enqueue(() => this.start());
    this.started = true;
    this.draw();
  }

  async start() {
    /** @type {{pictures?: {name: string, url: string}[], error?: string}} */
    const { pictures = [], error = '' } = await ask('pictures');
    say('refusal', error);
    pictures.sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
    this.pictures = await Promise.all(pictures.map(async ({ name, url }) => ({ name, image: await loadImage(url) })));
    this.pictures = this.pictures.filter(({ image }) => image.width > 0);
    if (this.pictures.length === 0) return;
    const [{ image }] = this.pictures;
    const rows = paintedRows(image.width, image.height, (context) => context.drawImage(image, 0, 0));
    const columns = [...rows[0]].map((_, x) => rows.some((row) => row[x] === '#'));
    this.input('cell-width').value = String(likelyCellSize(columns));
    this.input('cell-height').value = String(likelyCellSize(rows.map((row) => row.includes('#'))));
    byId('cut-step').hidden = this.pictures.length > 1;
    this.suggestOrigin();
    // Files named walk1.png and walk2.png, or those of a folder named walk, are one animation.
    const names = this.pictures.map(({ name }) => name.replace(/\/.*|[\s_-]*\d*\.[^.]*$/, '') || 'idle');
    if (names.length === 1) this.addRun('idle', 0, 0);
    else for (const name of new Set(names)) this.addRun(name, names.indexOf(name), names.lastIndexOf(name));
    this.draw();
  }

  /** @returns {Cell[]} */
  cells() {
    const whole = this.pictures.map((one) =>
      ({ ...one, x: 0, y: 0, width: one.image.width, height: one.image.height }));
    if (whole.length !== 1) return whole;
    const [sheet] = whole;
    const width = clamp(Math.floor(this.input('cell-width').valueAsNumber) || sheet.width, 1, sheet.width);
    const height = clamp(Math.floor(this.input('cell-height').valueAsNumber) || sheet.height, 1, sheet.height);
    const across = Math.floor(sheet.width / width);
    return Array.from({ length: Math.min(across * Math.floor(sheet.height / height), mostCells) }, (_, i) =>
      ({ ...sheet, x: (i % across) * width, y: Math.floor(i / across) * height, width, height }));
  }

  /**
   * Returns the box for its name.
   * @param {string} name @param {number} first @param {number} last
   */
  addRun(name, first, last) {
    const numbers = [first, last, 6].map((value) => ({ type: 'number', value, min: 0, required: true }));
    const loop = { type: 'checkbox', checked: name === 'idle' };
    const settings = [{ type: 'text', value: name, required: true }, ...numbers, loop];
    const inputs = settings.map((setting) => Object.assign(document.createElement('input'), setting));
    ['name', 'first', 'last', 'ticks', 'loop'].forEach((label, i) => inputs[i].setAttribute('aria-label', label));
    const remove = Object.assign(make('button', '×'), { type: 'button', title: 'Remove' });
    const row = byId('runs').appendChild(make('tr', ...[...inputs, remove].map((part) => make('td', part))));
    remove.onclick = () => {
      row.remove();
      this.draw();
    };
    return inputs[0];
  }

  runs() {
    return [...byId('runs').children].map((row) => {
      const [name, ...rest] = row.querySelectorAll('input');
      const [first, last, ticks] = rest.map((input) => input.valueAsNumber);
      return { name: name.value.trim(), first, last, ticks, loop: rest[3].checked };
    });
  }

  create() {
    const cells = this.cells();
    const wrong = this.runs().find(({ first, last }) => first > last || last >= cells.length);
    if (wrong) {
      return say('refusal', `Not done: the frames of "${wrong.name}" are not among 0 to ${cells.length - 1}`);
    }
    const at = ['origin-x', 'origin-y'].map((name) => -this.input(name).valueAsNumber);
    const frameOf = (/** @type {Cell} */ { name, x, y, width, height }) =>
      ({ picture: name, at, part: this.pictures.length > 1 ? [] : [x, y, width, height] });
    const animations = this.runs().map((run) =>
      ({ ...run, frames: cells.slice(run.first, run.last + 1).map(frameOf) }));
    this.editor.send('create', () => ({ animations }));
  }

  draw() {
    const cells = this.cells();
    if (cells.length === 0) return;
    const width = Math.max(...cells.map((cell) => cell.width));
    const height = Math.max(...cells.map((cell) => cell.height));
    const room = /** @type {HTMLElement} */ (this.canvas.parentElement).clientWidth - 24;
    const zoom = Math.min(clamp(Math.floor(160 / Math.max(width, height)), 1, 6), room / width);
    const across = Math.max(1, Math.floor(room / (width * zoom)));
    this.layout = { zoom, width, height };
    this.canvas.style.width = `${across * width * zoom}px`;
    this.canvas.style.height = `${Math.ceil(cells.length / across) * height * zoom}px`;
    const context = freshContext(this.canvas);
    Object.assign(context, { imageSmoothingEnabled: false, strokeStyle: palette.axis });
    const [originX, originY] = ['origin-x', 'origin-y'].map((name) => this.input(name).valueAsNumber * zoom);
    const runs = this.runs();
    cells.forEach((cell, i) => {
      const [x, y] = [(i % across) * width * zoom, Math.floor(i / across) * height * zoom];
      context.drawImage(cell.image, cell.x, cell.y, cell.width, cell.height,
        x, y, cell.width * zoom, cell.height * zoom);
      context.strokeRect(x + 0.5, y + 0.5, width * zoom - 1, height * zoom - 1);
      context.fillStyle = reachInk.colour;
      context.fillRect(x + originX - 6, y + originY - 1, 12, 2);
      context.fillRect(x + originX - 1, y + originY - 6, 2, 12);
      context.fillStyle = palette.text;
      const names = runs.filter(({ first, last }) => i >= first && i <= last).map(({ name }) => name);
      context.fillText([i, ...names].join('  '), x + 5, y + 10);
    });
  }
}
