// A whole game's moves, as one table.
import { byId, counted, inputById, make } from '../../view/page/dom.js';
import { ask } from './api.js';
import { figureNames, figureText } from './panels.js';

/**
 * @typedef {{name: string, file: string, unsaved: boolean, error?: string, moves: any[]}} Member
 * @typedef {{member: number, model: string, move: string, remark: string, figures: Record<string, any>}} RosterRow
 */

const rosterColumns = { model: 'Model', move: 'Move', ...figureNames };
const mostRowsShown = 2000;

/**
 * A word of the filter is a part of a name, or a test such as `damage>20`.
 * @param {RosterRow} row
 */
function passes({ model, move, figures }, word = '') {
  const [, name, sign, limit] = /^([a-z_-]+)([<>=])(-?[\d.]+)$/.exec(word) || [];
  const key = name && Object.keys(figureNames).find((one) => one.toLowerCase() === name.replace(/[_-]/g, ''));
  if (!key) return `${model} ${move}`.toLowerCase().includes(word);
  return typeof figures[key] === 'number' && Math.sign(figures[key] - Number(limit)) === '<=>'.indexOf(sign) - 1;
}

export class RosterTable {
  /** @param {(member: number, move: string) => void} open */
  constructor(open) {
    this.open = open;
    /** @type {RosterRow[]} */
    this.rows = [];
    this.column = '';
    this.direction = 1;
    byId('roster-search').oninput = () => this.draw();
  }

  async load() {
    byId('roster-count').textContent = 'Reading the game…';
    /** @type {{members?: Member[]}} */
    const { members = [] } = await ask('roster');
    this.rows = members.flatMap(({ name, file, unsaved, error, moves }, member) => {
      const isShared = members.filter((other) => other.name === name).length > 1;
      const model = (name && isShared ? `${name}, ${file}` : name || file) + (unsaved ? ' (unsaved)' : '');
      const row = { member, model, move: '', remark: '', figures: {} };
      if (moves.length === 0) return [{ ...row, remark: error || 'no attacks' }];
      return moves.map((figures) => ({ ...row, move: figures.name, figures }));
    });
    this.draw();
  }

  /**
   * Rows with no number come last, either way.
   * @param {RosterRow} a @param {RosterRow} b
   */
  compare(a, b) {
    const { column, direction } = this;
    if (column === 'model' || column === 'move') {
      return direction * a[column].localeCompare(b[column], 'en', { numeric: true });
    }
    const [x, y] = [a, b].map(({ figures }) => figures[column]);
    if (typeof x === 'number' && typeof y === 'number') return direction * (x - y);
    return Number(typeof y === 'number') - Number(typeof x === 'number') || Number(!a.move) - Number(!b.move);
  }

  /** @param {string} key @param {string} name */
  heading(key, name) {
    const button = make('button', name + (key !== this.column ? '' : this.direction > 0 ? ' ▲' : ' ▼'));
    button.dataset.column = key;
    button.onclick = () => {
      this.direction = key === this.column ? -this.direction : 1;
      this.column = key;
      this.draw();
    };
    return make('th', button);
  }

  /** @param {RosterRow} row */
  line({ member, model, move, remark, figures }) {
    const numbers = Object.keys(figureNames).map((key) => make('td', remark ? '' : figureText(key, figures[key])));
    const line = make('tr', make('td', model), remark ? make('td.faint', remark) : make('td', move), ...numbers);
    line.tabIndex = 0;
    line.onclick = () => this.open(member, move);
    line.onkeydown = ({ key }) => void (key === 'Enter' && line.click());
    return line;
  }

  draw() {
    const words = inputById('roster-search').value.toLowerCase().split(/\s+/);
    const rows = this.rows.filter((row) => words.every((word) => passes(row, word))).sort((a, b) => this.compare(a, b));
    const [head, body] = byId('roster').querySelectorAll('thead, tbody');
    head.replaceChildren(make('tr', ...Object.entries(rosterColumns).map(([key, name]) => this.heading(key, name))));
    body.replaceChildren(...rows.slice(0, mostRowsShown).map((row) => this.line(row)));
    const cut = rows.length > mostRowsShown ? `; the first ${mostRowsShown} are shown` : '';
    byId('roster-count').textContent = counted(rows.filter(({ move }) => move).length, 'move') + cut;
  }
}
