// A searchable list that keeps only its visible rows in the document.
import { byId, clamp, counted, inputById, make } from './dom.js';

/** @typedef {{name: string, tag: string, strong: boolean}} Item */

/** As `--row` in style.css. */
const rowHeight = 30;

export class List {
  /**
   * @param {string} noun
   * @param {Item[]} items
   * @param {(index: number) => void} onChoose
   */
  constructor(noun, items, onChoose) {
    this.noun = noun;
    this.items = items;
    this.onChoose = onChoose;
    this.chosen = -1;
    /**
     * Indices of the items that pass the search.
     * @type {number[]}
     */
    this.passing = [];
    inputById('search').placeholder = `Search ${noun}s  ( / )`;
    byId('search').addEventListener('input', () => this.filter());
    byId('attacks-only').addEventListener('change', () => this.filter());
    byId('list').addEventListener('scroll', () => this.render());
    new ResizeObserver(() => this.render()).observe(byId('list'));
    byId('rows').addEventListener('click', (event) => {
      const row = Math.floor((event.clientY - byId('rows').getBoundingClientRect().top) / rowHeight);
      if (row in this.passing) this.choose(this.passing[row]);
    });
    this.filter();
  }

  filter() {
    const words = inputById('search').value.toLowerCase().split(/\s+/);
    const strongOnly = inputById('attacks-only').checked;
    this.passing = [...this.items.keys()].filter((index) => {
      const { name, strong } = this.items[index];
      const text = name.toLowerCase();
      return (strong || !strongOnly) && words.every((word) => text.includes(word));
    });
    const all = counted(this.items.length, this.noun);
    byId('count').textContent = this.passing.length < this.items.length ? `${this.passing.length} of ${all}` : all;
    byId('rows').style.height = `${this.passing.length * rowHeight}px`;
    byId('list').scrollTop = 0;
    this.highlight(this.chosen);
  }

  /** @param {number} index */
  choose(index) {
    this.highlight(index);
    this.onChoose(index);
  }

  /**
   * Chooses the next or the previous item that passes the search.
   * @param {number} direction
   */
  step(direction) {
    const next = direction > 0
      ? this.passing.find((index) => index > this.chosen)
      : this.passing.filter((index) => index < this.chosen).pop();
    if (next !== undefined) this.choose(next);
  }

  /** An item of exactly the name that was typed comes before the first that merely holds it. */
  chooseBestMatch() {
    const typed = inputById('search').value.trim().toLowerCase();
    const exact = this.passing.find((index) => this.items[index].name.toLowerCase() === typed);
    if (exact !== undefined) this.choose(exact);
    else if (this.passing.length > 0 && !this.passing.includes(this.chosen)) this.choose(this.passing[0]);
  }

  /**
   * Marks an item and scrolls to it.
   * @param {number} index
   */
  highlight(index) {
    this.chosen = index;
    const list = byId('list');
    const top = this.passing.indexOf(index) * rowHeight;
    if (top >= 0) list.scrollTop = clamp(list.scrollTop, top + 2 * rowHeight - list.clientHeight, top - rowHeight);
    this.render();
  }

  render() {
    const { scrollTop, clientHeight } = byId('list');
    const first = Math.max(0, Math.floor(scrollTop / rowHeight) - 5);
    const visible = this.passing.slice(first, first + Math.ceil(clientHeight / rowHeight) + 10);
    byId('rows').replaceChildren(...visible.map((index, offset) => {
      const { name, tag, strong } = this.items[index];
      const row = make('div.row', make('span.name', name), make(strong ? 'span.tag.strong' : 'span.tag', tag));
      row.title = name;
      row.style.top = `${(first + offset) * rowHeight}px`;
      row.setAttribute('role', 'option');
      row.setAttribute('aria-selected', String(index === this.chosen));
      return row;
    }));
  }
}
