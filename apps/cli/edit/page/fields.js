// Parts of the page that outlive a redraw, so that one never takes away what is being typed or clicked.
import { byId, make } from '../../view/page/dom.js';

/** @type {Map<string, HTMLElement>} */
const keptElements = new Map();

/** @param {string} key @param {() => HTMLElement} create */
export function keptElement(key, create) {
  const element = keptElements.get(key) || create();
  keptElements.set(key, element);
  return element;
}

/**
 * Like `replaceChildren`, but those that stay are not touched.
 * @param {string} id @param {HTMLElement[]} children
 */
export function fillWith(id, children) {
  const parent = byId(id);
  const wanted = new Set(/** @type {Element[]} */ (children));
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  children.forEach((child, i) => {
    if (parent.children[i] !== child) parent.insertBefore(child, parent.children[i] || null);
  });
}

/**
 * A labelled box to type in. Enter, or leaving it, makes the edit.
 * @param {string} name Unique in the page.
 * @param {string} label @param {string} value @param {(text: string) => void} commit
 */
export function textField(name, label, value, commit) {
  const row = keptElement(`field ${name}`, () => make('label', make('span'), make('input')));
  const input = /** @type {HTMLInputElement} */ (row.lastChild);
  row.children[0].textContent = label;
  if (!input.dataset.typing && input.value !== value) input.value = value;
  input.oninput = () => (input.dataset.typing = 'yes');
  input.onchange = () => {
    delete input.dataset.typing;
    commit(input.value);
  };
  input.onblur = () => delete input.dataset.typing;
  Object.assign(input, { name, autocomplete: 'off', spellcheck: false });
  return row;
}

/** @param {HTMLElement} row */
export function widened(row) {
  row.classList.add('wide');
  return row;
}
