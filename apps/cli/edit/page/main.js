// Puts the editor together, and binds its buttons and keys.
import { byId, inputById, make } from '../../view/page/dom.js';
import { roleInks } from '../../view/page/painter.js';
import { ask, say } from './api.js';
import { Board } from './board.js';
import { Commands } from './commands.js';
import { Cutter } from './cutter.js';
import { Editor } from './editor.js';
import { fillWith, keptElement } from './fields.js';
import { Gestures } from './gestures.js';
import { drawPanels } from './panels.js';
import { RosterTable } from './roster.js';
import { Saving } from './saving.js';
import { drawList, drawStrip, listedAnimations } from './strip.js';
import { grown, moved } from './zones.js';

const pollMilliseconds = 700;
const opened = { title: '', isGame: false, opponent: '' };
let redrawDue = false;
let playTimer = 0;

/** Any number of changes in one event cost one drawing. */
function redraw() {
  if (redrawDue) return;
  redrawDue = true;
  queueMicrotask(() => {
    redrawDue = false;
    drawPage();
  });
}

const editor = new Editor(redraw);
const commands = new Commands(editor);
const board = new Board(editor);
const gestures = new Gestures(board, commands);
const saving = new Saving(editor);
const cutter = new Cutter(editor);
const roster = new RosterTable((member, move) => goToAddress(`#${member}/${encodeURIComponent(move)}`));

/** @param {import('./api.js').Role | undefined} role */
function arm(role) {
  if (role) Object.assign(commands, { role, armed: true });
  redraw();
}

/** @param {import('./api.js').Model} model */
function drawTools({ can, move }) {
  fillWith('roles', can.roles.map((role, i) => {
    const button = keptElement(`role ${role}`, () => Object.assign(make('button', role), { id: `draw-${role}` }));
    Object.assign(button, { onclick: () => arm(role), title: `The next drag draws this (${i + 1})` });
    button.style.setProperty('--ink', roleInks[role].colour);
    button.setAttribute('aria-pressed', String(role === commands.role));
    button.classList.toggle('armed', role === commands.role && commands.armed);
    return button;
  }));
  fillWith('shape', can.shapes.map((shape) => keptElement(`shape ${shape}`, () => make('option', shape))));
  byId('shape').hidden = can.shapes.length < 2;
  byId('delete').toggleAttribute('disabled', !editor.zone);
  byId('paste').toggleAttribute('disabled', commands.copied.length === 0);
  byId('play').textContent = playTimer ? 'Pause' : 'Play';
  const drawing = `a new ${commands.role} ${commands.shape}`;
  const usual = commands.armed ? `Drag to draw ${drawing}.` : `Drag a zone, or elsewhere to draw ${drawing}.`;
  const hint = editor.frames.length > 0 ? usual : 'There is no frame to edit.';
  byId('hint').textContent = move && move.locked ? `Not editable: ${move.locked}.` : hint;
}

function drawPage() {
  const { state, model } = editor;
  document.body.dataset.screen = model ? 'model' : state ? 'cutter' : opened.isGame ? 'roster' : 'none';
  const title = state ? state.title : opened.title;
  document.title = `${state && state.unsaved ? '• ' : ''}${title} · hitspark`;
  byId('title').textContent = title;
  byId('about').textContent = model ? `${model.about}, ${model.tickRate} ticks a second` : '';
  byId('to-roster').hidden = !opened.isGame || !state;
  byId('conflict').hidden = byId('problem').hidden = true;
  if (!state) return;
  saving.draw(state);
  if (!model) return cutter.show();
  const hash = `#${editor.member}/${encodeURIComponent(editor.place.animation)}`;
  if (location.hash !== hash && editor.waiting === 0) history.replaceState(null, '', hash);
  drawTools(model);
  drawList(editor);
  board.draw();
  drawStrip(editor, board.bounds);
  drawPanels(editor, model, opened.opponent);
}

/** The address names the model and the animation, so that a reload comes back to them. */
function followAddress() {
  const [member, animation = ''] = location.hash.slice(1).split('/');
  const toRoster = opened.isGame && member === '';
  say('refusal', '');
  editor.enqueue(async () => {
    Object.assign(editor, { state: null, member: Number(member) || 0 });
    drawPage();
    if (toRoster) await roster.load();
  });
  if (toRoster) return;
  editor.show(decodeURIComponent(animation)).then(() => editor.state || history.replaceState(null, '', '#'));
}

/** @param {string} hash */
function goToAddress(hash) {
  history.pushState(null, '', hash);
  followAddress();
}

function stopPlaying() {
  clearTimeout(playTimer);
  playTimer = 0;
}

function playOn() {
  const { model, frames, frame } = editor;
  if (!model || !frames[frame]) return stopPlaying();
  const perSecond = model.format === 'openbor' ? 100 : model.tickRate;
  playTimer = setTimeout(() => {
    editor.goTo((editor.frame + 1) % editor.frames.length);
    playOn();
  }, frames[frame].time < 0 ? 500 : (1000 * frames[frame].time) / perSecond);
}

/** @param {number} step */
function showNext(step) {
  const names = listedAnimations(editor).map(({ name }) => name);
  const next = names[names.indexOf(editor.place.animation) + step];
  if (next !== undefined) editor.show(next);
}

/** With no zone selected, the arrows go through frames and animations. */
const arrow = (dx = 0, dy = 0, change = moved) => () => {
  if (editor.zone) editor.changeZones(editor.ofSelected((zone) => change(zone, dx, dy)));
  else if (dy === 0) editor.goTo(editor.frame + dx);
  else showNext(dy);
};
const ifFrame = (/** @type {() => void} */ action) => () => editor.frames.length > 0 && action();

/** @type {Record<string, () => void>} By the id of their button. */
const actions = {
  'undo': () => editor.send('undo'),
  'redo': () => editor.send('redo'),
  'save': () => saving.begin(),
  'fit-view': () => board.fit(),
  'fit-zone': ifFrame(() => commands.fit()),
  'copy': ifFrame(() => commands.copy()),
  'paste': ifFrame(() => commands.paste()),
  'delete': () => commands.remove(),
  'play': () => (playTimer ? stopPlaying() : playOn()),
  'all-frames': () => editor.goTo(editor.frame, [...editor.frames.keys()]),
  'to-roster': () => goToAddress('#'),
  'help-button': () => /** @type {HTMLDialogElement} */ (byId('help')).showModal(),
};

/** @type {Record<string, () => void>} */
const keys = {
  'ctrl+z': actions.undo, 'ctrl+shift+z': actions.redo, 'ctrl+y': actions.redo, 'ctrl+s': actions.save,
  'ctrl+c': actions.copy, 'ctrl+v': actions.paste, 'ctrl+a': actions['all-frames'],
  'delete': actions.delete, 'backspace': actions.delete, 'f': actions['fit-zone'], 'n': ifFrame(() => commands.add()),
  'arrowleft': arrow(-1, 0), 'arrowright': arrow(1, 0), 'arrowup': arrow(0, -1), 'arrowdown': arrow(0, 1),
  'shift+arrowleft': arrow(-1, 0, grown), 'shift+arrowright': arrow(1, 0, grown),
  'shift+arrowup': arrow(0, -1, grown), 'shift+arrowdown': arrow(0, 1, grown),
  ',': () => editor.goTo(editor.frame - 1), '.': () => editor.goTo(editor.frame + 1),
  '[': () => commands.selectNext(-1), ']': () => commands.selectNext(1),
  'pageup': () => showNext(-1), 'pagedown': () => showNext(1),
  '+': () => board.zoomBy(1.25), '=': () => board.zoomBy(1.25), '-': () => board.zoomBy(0.8), '0': actions['fit-view'],
  'o': () => byId('neighbours').click(), 'r': () => byId('region').click(),
  ' ': actions.play, '/': () => inputById('search').select(), '?': actions['help-button'],
  'escape': () => {
    commands.armed = false;
    editor.selection = null;
    say('refusal', '');
  },
};
for (let i = 0; i < 5; i++) keys[i + 1] = () => arm(editor.model ? editor.model.can.roles[i] : undefined);

for (const [id, action] of Object.entries(actions)) {
  byId(id).addEventListener('click', action);
  byId(id).addEventListener('click', redraw);
}
for (const id of ['search', 'attacks-only', 'neighbours', 'region']) byId(id).addEventListener('input', redraw);
byId('shape').addEventListener('change', () => {
  board.canvas.focus();
  arm(commands.role);
});
board.canvas.addEventListener('pointerdown', stopPlaying);
// A clicked button does not keep the focus, or Space would press it again and not play.
document.addEventListener('click', ({ target, detail }) => {
  if (detail > 0 && target instanceof Element && target.matches('main button, aside button')) board.canvas.focus();
});

document.addEventListener('keydown', (event) => {
  const target = /** @type {HTMLElement} */ (event.target);
  const plain = `${event.ctrlKey || event.metaKey ? 'ctrl+' : ''}${event.key.toLowerCase()}`;
  const name = event.shiftKey ? plain.replace(/^(ctrl\+)?/, '$1shift+') : plain;
  const action = keys[name] || keys[plain];
  if (event.altKey || document.querySelector('dialog[open]') || !editor.model || gestures.follow) return;
  if (target.matches('input:not([type=checkbox]), select')) {
    if (!['enter', 'escape', 'ctrl+s'].includes(name)) return;
    if (name === 'enter' && target.id === 'search' && listedAnimations(editor).length > 0) {
      const sought = inputById('search').value.trim();
      const names = listedAnimations(editor).map((animation) => animation.name);
      editor.show(names.includes(sought) ? sought : names[0]);
    }
    board.canvas.focus();
  }
  if (!action || (name === ' ' && target.matches('button, summary, input'))) return;
  event.preventDefault();
  action();
  redraw();
});

editor.enqueue(async () => {
  Object.assign(opened, await ask('opened'));
  followAddress();
});
window.addEventListener('popstate', followAddress);
(async function watch() {
  await (editor.state ? editor.poll() : ask('opened'));
  setTimeout(watch, pollMilliseconds);
}());
