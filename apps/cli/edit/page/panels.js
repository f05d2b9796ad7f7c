// The numbers beside the board: those that can be typed, and those that follow from them.
import { byId, counted, make, shown } from '../../view/page/dom.js';
import { roleInks } from '../../view/page/painter.js';
import { say } from './api.js';
import { selectionOf } from './editor.js';
import { fillWith, keptElement, textField, widened } from './fields.js';
import { withNumbers } from './zones.js';

/**
 * @typedef {import('./editor.js').Editor} Editor
 * @typedef {import('./api.js').Model} Model
 * @typedef {import('./api.js').Move} Move
 * @typedef {import('./api.js').Zone} Zone
 */

export const figureNames = {
  startup: 'Start-up', active: 'Active', recovery: 'Recovery', damage: 'Damage', reach: 'Reach', range: 'Range',
  onHit: 'On hit', onBlock: 'On block',
};
/** @type {Record<string, string[]>} */
const numberNames = {
  box: ['left', 'top', 'right', 'bottom'],
  circle: ['x', 'y', 'radius'],
  capsule: ['x1', 'y1', 'x2', 'y2', 'radius'],
  mask: ['left', 'top'],
};
const timeNames = { native: 'ticks', mugen: 'time', openbor: 'delay' };
const usualKeys = ['damage', 'knockdown', 'pause', 'pausetime', 'ground.hittime', 'guard.ctrltime', 'guardflag'];

/** @param {string} key @param {?number} value */
export const figureText = (key, value) =>
  (value === null ? '–' : (key.startsWith('on') && value > 0 ? '+' : '') + shown(value));

/**
 * Along x on the ground, or along z.
 * @param {import('./api.js').Region | null | undefined} region
 */
function spanText(region, inDepth = false) {
  if (region === undefined) return '…';
  const rectangles = region ? (inDepth ? region.top : region.side).flat() : [];
  const ends = rectangles.flatMap((_, i) => {
    const [x, y, width, height] = rectangles.slice(i, i + 4);
    if (i % 4 !== 0 || (!inDepth && (y > 0 || y + height <= 0))) return [];
    return inDepth ? [y, y + height - 1] : [x, x + width - 1];
  });
  if (!region || ends.length === 0) return '–';
  return [Math.min(...ends), Math.max(...ends)].map((end) => shown(end * region.cell)).join(' to ');
}

/** @param {Editor} editor @param {Move} move */
function drawFigures({ regions, regionsBusy, state }, { now, before }) {
  byId('figures').classList.toggle('behind', regionsBusy);
  const rows = Object.entries(figureNames)
    .map(([key, name]) => [name, figureText(key, now[key]), before ? figureText(key, before[key]) : '–']);
  const saved = state && state.unsaved ? regions.saved : regions.now;
  rows.push(['Connects at x', spanText(regions.now), spanText(saved)]);
  rows.push(['and at z', spanText(regions.now, true), spanText(saved, true)]);
  byId('figures').replaceChildren(make('tr', make('th'), make('th', 'now'), make('th', 'saved')),
    ...rows.map(([name, value, old]) =>
      make('tr', make('th', name), make(value === old || old === '…' ? 'td' : 'td.changed', value), make('td', old))));
  byId('move-notes').textContent = now.notes;
}

/** @param {Model} model */
function drawFindings({ findings }) {
  const lineOf = (/** @type {Model['findings'][0]} */ { change, place, message }) =>
    make(change ? `p.${change}` : 'p', `${place}: ${message}`);
  const old = findings.filter(({ change }) => !change);
  const count = findings.filter(({ change }) => change !== 'gone').length;
  byId('findings-title').textContent = `Check: ${count === 0 ? 'nothing found' : counted(count, 'finding')}`;
  byId('findings').replaceChildren(...findings.filter(({ change }) => change).map(lineOf));
  byId('old-findings').hidden = old.length === 0;
  byId('old-findings').children[0].textContent = `${old.length} from before`;
  byId('old-findings').children[1].replaceChildren(...old.map(lineOf));
}

/** @param {Editor} editor @param {string} label @param {number} value @param {(value: number) => void} commit */
function numberField(editor, label, value, commit) {
  return textField(label, label, String(value), (text) => {
    const number = text.trim() === '' ? NaN : Number(text.replace('−', '-'));
    if (Number.isFinite(number)) return commit(number);
    say('refusal', `Not done: ${label} is a number`);
    editor.redraw();
  });
}

/** @param {Editor} editor @param {Model} model @param {Zone} zone */
function zoneFields(editor, { format, can }, zone) {
  const change = (/** @type {(zone: Zone) => Zone} */ one) => editor.changeZones(editor.ofSelected(one));
  const replaced = (/** @type {number[]} */ list, /** @type {number} */ at, /** @type {number} */ value) =>
    list.map((old, i) => (i === at ? value : old));
  // OpenBOR gives a box's size, and not its far corner.
  const sized = (/** @type {number[]} */ [x, y, a, b], sign = 1) => [x, y, a + sign * x, b + sign * y];
  const isSized = format === 'openbor';
  const names = isSized ? ['x', 'y', 'width', 'height'] : numberNames[zone.shape] || [];
  const fields = (isSized ? sized(zone.numbers, -1) : zone.numbers).map((number, i) =>
    numberField(editor, names[i] || `${'xy'[i % 2]}${(i >> 1) + 1}`, number, (value) => change((one) => {
      const typed = replaced(isSized ? sized(one.numbers, -1) : one.numbers, i, value);
      return withNumbers(one, isSized ? sized(typed) : typed);
    })));
  const depthOf = (/** @type {Zone} */ { depth }) => (depth.length > 0 ? depth : [0, 0]);
  for (const [i, name] of (!can.depth ? [] : isSized ? ['z 1', 'z 2'] : ['back', 'front']).entries()) {
    fields.push(numberField(editor, name, depthOf(zone)[i], (value) =>
      change((one) => ({ ...one, depth: replaced(depthOf(one), i, value) }))));
  }
  if (!can.namedAttacks || zone.role !== 'attack') return fields;
  const row = textField('attack', 'attack', zone.attack, (name) => {
    const known = editor.move && editor.move.attacks.some((attack) => attack.name === name);
    if (name && !known) editor.send('edit', () => ({ attack: { name, key: 'damage', value: '10' } }));
    change((one) => ({ ...one, attack: name }));
  });
  row.title = 'The name of one of the model\'s attacks, or of a new one';
  return [...fields, widened(row)];
}

/** @param {Editor} editor @param {Model} model @param {Move} move */
function drawFrame(editor, model, move) {
  const { line, time } = editor.frames[editor.frame];
  const { zones, zone } = editor;
  byId('frame-title').textContent = `Frame ${editor.frame} · ${move.file}:${line}`;
  const length = numberField(editor, timeNames[model.format], time, (value) => {
    const frames = editor.chosen.map((frame) => ({ frame, time: value }));
    editor.send('edit', () => ({ frames }));
  });
  length.title = 'The length of the frame; -1 for ever';
  fillWith('frame-fields', [length]);
  fillWith('zone-list', zones.map((one, i) => {
    const button = keptElement(`zone ${i}`, () => make('button'));
    const selection = selectionOf(zones, one);
    const label = selection.nth > 0 ? `${one.role} ${selection.nth + 1}` : one.role;
    if (button.textContent !== label) button.textContent = label;
    button.style.setProperty('--ink', roleInks[one.role].colour);
    button.setAttribute('aria-pressed', String(one === zone));
    button.onclick = () => Object.assign(editor, { selection }).redraw();
    return button;
  }));
  fillWith('zone-fields', zone ? zoneFields(editor, model, zone) : []);
}

/**
 * Those of the selected zone, or else of the move.
 * @param {Editor} editor @param {Model} model @param {Move} move
 */
function drawAttacks(editor, model, move) {
  const all = [editor.zone || [], ...editor.zones, ...move.frames.flatMap(({ zones }) => zones)].flat();
  const striking = all.find(({ role }) => role === 'attack');
  // A M.U.G.E.N box names no attack: its state's HitDefs take turns.
  const attacks = move.attacks.filter(({ name }) => model.format === 'mugen' || (striking && name === striking.attack));
  byId('attack-panel').hidden = attacks.length === 0;
  byId('attack-title').textContent = `Attack ${attacks.map(({ name }) => name).join(', ')}`;
  const rows = attacks.flatMap(({ name, settings }, i) => Object.entries(settings).map(([key, value]) => {
    const label = attacks.length > 1 ? `${i + 1}: ${key}` : key;
    const commit = (/** @type {string} */ text) => editor.send('edit', () => ({ attack: { name, key, value: text } }));
    const isUsual = model.format === 'openbor' || usualKeys.includes(key) || (model.format === 'native' && value);
    return { isUsual, row: widened(textField(`attack ${label}`, label, value, commit)) };
  }));
  fillWith('attack-fields', rows.filter(({ isUsual }) => isUsual).map(({ row }) => row));
  fillWith('more-fields', rows.filter(({ isUsual }) => !isUsual).map(({ row }) => row));
  byId('more-keys').hidden = rows.every(({ isUsual }) => isUsual);
}

/** @param {Editor} editor @param {Model} model @param {string} opponent */
export function drawPanels(editor, model, opponent) {
  const { move } = model;
  drawFindings(model);
  byId('frame-panel').hidden = editor.frames.length === 0;
  byId('attack-panel').hidden = byId('figures').hidden = !move;
  byId('figures-title').textContent = move ? `${move.name}, against ${opponent}` : 'No animation';
  if (!move) return;
  drawFigures(editor, move);
  if (editor.frames.length > 0) drawFrame(editor, model, move);
  drawAttacks(editor, model, move);
}
