// Puts the page together, and binds its buttons and keys.
import { page } from './data.js';
import { byId, counted, inputById, make } from './dom.js';
import { ModelShow } from './model.js';
import { Player } from './player.js';
import { SceneShow } from './scene.js';
import { Stage } from './stage.js';
import { Timeline } from './timeline.js';

let redrawDue = false;

/** Any number of changes in one event cost one drawing. */
function redraw() {
  if (redrawDue) return;
  redrawDue = true;
  queueMicrotask(() => {
    redrawDue = false;
    show.draw();
    timeline.draw();
  });
}

function fillHeader() {
  document.title = `${page.title} · hitspark`;
  document.body.classList.toggle('scene', Boolean(page.scene));
  byId('title').textContent = page.title;
  byId('about').textContent = page.about;
  byId('remarks').append(...page.remarks.map((remark) => make('p', remark)));
  byId('notes').hidden = page.notes.length === 0;
  byId('notes').children[0].textContent = `${counted(page.notes.length, 'note')} from loading`;
  byId('notes').append(...page.notes.map((note) => make('p', note)));
}

fillHeader();
const stage = new Stage(redraw);
const player = new Player(redraw);
const timeline = new Timeline(player);
const show = page.model
  ? new ModelShow(page.model, stage, player, timeline)
  : new SceneShow(/** @type {import('./data.js').Scene} */ (page.scene), stage, player, timeline);

/**
 * By the id of their button.
 * @type {Record<string, () => void>}
 */
const actions = {
  'play': () => player.setPlaying(!player.playing),
  'step-back': () => player.jump(player.tick - 1),
  'step': () => player.jump(player.tick + 1),
  'leap-back': () => show.leap(-1),
  'leap': () => show.leap(1),
  'flip': () => page.model && stage.flip(),
  'fit': () => stage.fit(),
  'help-button': () => /** @type {HTMLDialogElement} */ (byId('help')).showModal(),
};

/** @param {number} right @param {number} down */
const nudging = (right, down) => () => show instanceof ModelShow && show.nudge(right, down);

/** @type {Record<string, () => void>} */
const keys = {
  ' ': actions.play,
  'arrowleft': actions['step-back'],
  'arrowright': actions.step,
  'shift+arrowleft': actions['leap-back'],
  'shift+arrowright': actions.leap,
  'arrowup': () => show.list.step(-1),
  'arrowdown': () => show.list.step(1),
  'home': () => player.jump(player.track.first),
  'end': () => player.jump(player.track.end),
  'f': actions.flip,
  'w': nudging(0, -1),
  'a': nudging(-1, 0),
  's': nudging(0, 1),
  'd': nudging(1, 0),
  '+': () => stage.zoomBy(1.25),
  '=': () => stage.zoomBy(1.25),
  '-': () => stage.zoomBy(0.8),
  '0': actions.fit,
  '/': () => inputById('search').select(),
  '?': actions['help-button'],
};
byId('legend').querySelectorAll('button').forEach((button, index) => {
  keys[index + 1] = () => button.click();
});

/**
 * While typing in the search box.
 * @type {Record<string, () => void>}
 */
const searchKeys = {
  arrowup: keys.arrowup,
  arrowdown: keys.arrowdown,
  enter: () => {
    show.list.chooseBestMatch();
    byId('search').blur();
  },
  escape: () => {
    inputById('search').value = '';
    show.list.filter();
    byId('search').blur();
  },
};

for (const [id, action] of Object.entries(actions)) byId(id).addEventListener('click', action);

// A clicked control does not take the focus, or Space would press it again and not play.
document.addEventListener('mousedown', (event) => {
  const { target } = event;
  if (!(target instanceof Element) || !target.closest('button, label, summary')) return;
  event.preventDefault();
  byId('search').blur();
});
byId('attacks-only').addEventListener('change', () => byId('attacks-only').blur());
byId('speed').addEventListener('change', () => byId('speed').blur());

document.addEventListener('keydown', (event) => {
  const target = /** @type {Element} */ (event.target);
  const key = event.key.toLowerCase();
  const presses = key === ' ' && target.matches('button, summary, [type=checkbox]');
  if (presses || target.matches('select, dialog *') || event.ctrlKey || event.metaKey || event.altKey) return;
  const action = target.id === 'search' ? searchKeys[key] : (event.shiftKey && keys[`shift+${key}`]) || keys[key];
  if (!action) return;
  event.preventDefault();
  action();
  redraw();
});
