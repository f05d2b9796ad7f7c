// The list of animations, and the strip of frames.
import { byId, inputById, make } from '../../view/page/dom.js';
import { Painter } from '../../view/page/painter.js';
import { paintFrame } from './board.js';
import { fillWith, keptElement } from './fields.js';

/** @typedef {import('./editor.js').Editor} Editor */

/**
 * Those that match the search.
 * @param {Editor} editor
 */
export function listedAnimations({ model }) {
  const sought = inputById('search').value.trim().toLowerCase();
  const attacksOnly = inputById('attacks-only').checked;
  return (model ? model.animations : [])
    .filter(({ name, attacks }) => name.toLowerCase().includes(sought) && (attacks || !attacksOnly));
}

/**
 * Scrolls only its own list, and only when it has just become the current one.
 * @param {HTMLElement} item
 */
function markCurrent(item, current = false) {
  const list = item.parentElement;
  if (list && current && !item.classList.contains('current')) {
    const [inner, outer] = [item, list].map((element) => element.getBoundingClientRect());
    list.scrollBy(Math.max(0, inner.right - outer.right) + Math.min(0, inner.left - outer.left),
      Math.max(0, inner.bottom - outer.bottom) + Math.min(0, inner.top - outer.top));
  }
  item.classList.toggle('current', current);
}

/** @param {Editor} editor */
export function drawList(editor) {
  const animations = listedAnimations(editor);
  const rows = animations.map(({ name }) => keptElement(`animation ${name}`, () => {
    const row = make('div.row', make('span.name', name), make('span.tag.strong', 'attack'));
    row.setAttribute('role', 'option');
    row.dataset.name = name;
    row.onclick = () => editor.show(name);
    return row;
  }));
  fillWith('list', rows);
  animations.forEach(({ name, attacks }, i) => {
    /** @type {HTMLElement} */ (rows[i].lastChild).hidden = !attacks;
    rows[i].setAttribute('aria-selected', String(name === editor.place.animation));
    markCurrent(rows[i], name === editor.place.animation);
  });
  byId('count').textContent = `${animations.length} shown`;
}

/** @param {Editor} editor @param {number} frame @param {MouseEvent} event */
function chooseFrame(editor, frame, { shiftKey, ctrlKey, metaKey }) {
  const { chosen } = editor;
  const others = chosen.filter((one) => one !== frame);
  if (shiftKey) {
    const first = Math.min(frame, editor.frame);
    editor.goTo(frame, Array.from({ length: Math.abs(frame - editor.frame) + 1 }, (_, i) => first + i));
  } else if (ctrlKey || metaKey) {
    editor.goTo(chosen.includes(frame) && others.length > 0 ? others[0] : frame, others);
  } else {
    editor.goTo(frame);
  }
}

/** @type {WeakMap<HTMLElement, object>} What each thumbnail shows. */
const thumbnails = new WeakMap();

/** @param {Editor} editor @param {import('../../view/page/shapes.js').Bounds} bounds */
export function drawStrip(editor, { left, top, right, bottom }) {
  const cells = editor.frames.map((_, frame) => keptElement(`frame ${frame}`, () => {
    const cell = make('div.frame', make('canvas'), make('p', make('b', String(frame)), make('span.faint')));
    cell.setAttribute('role', 'option');
    cell.title = 'Shift or Ctrl + click chooses several frames';
    cell.onclick = (event) => chooseFrame(editor, frame, event);
    return cell;
  }));
  fillWith('strip', cells);
  const room = cells.length > 0 ? cells[0].children[0].clientHeight - 6 : 0;
  const scale = room / Math.max(right - left, bottom - top);
  const camera = { x: (left + right) / 2, y: (top + bottom) / 2, scaleX: scale, scaleY: scale };
  editor.frames.forEach((written, frame) => {
    const cell = cells[frame];
    cell.setAttribute('aria-selected', String(editor.chosen.includes(frame)));
    markCurrent(cell, frame === editor.frame);
    if (thumbnails.get(cell) === written) return;
    thumbnails.set(cell, written);
    cell.children[1].children[1].textContent = written.time < 0 ? '∞' : `×${written.time}`;
    paintFrame(Painter.of(/** @type {HTMLCanvasElement} */ (cell.children[0]), camera), editor, frame);
  });
  byId('position').textContent = editor.chosen.length > 1 ? `Editing ${editor.chosen.length} frames` : '';
}
