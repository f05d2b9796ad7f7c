// What the program tells the page. It works out all that concerns hits; the page only draws.
import { byId } from '../../view/page/dom.js';

/**
 * @typedef {import('../../view/page/data.js').Role} Role
 * @typedef {import('../../view/page/data.js').Sprite} Sprite
 *
 * @typedef {object} Zone In the file's coordinates.
 * @property {Role} role
 * @property {string} shape
 * @property {number[]} numbers As in a native model. A mask has its top left corner.
 * @property {number[]} depth Two numbers, or none.
 * @property {string} attack
 * @property {string[]} rows A mask's.
 * @property {string} otherKeys
 * @property {number} was Its index in the frame before an edit; -1 for a new one.
 *
 * @typedef {{line: number, time: number, origin: number[], zones: Zone[]}} Frame A time of -1 is for ever.
 * @typedef {{name: string, settings: Record<string, string>}} Attack
 * @typedef {Record<string, ?number>} Figures Start-up and the like.
 *
 * @typedef {object} Move
 * @property {string} name
 * @property {string} file
 * @property {string} locked Why it cannot be edited, or empty.
 * @property {Frame[]} frames
 * @property {Attack[]} attacks
 * @property {Figures & {notes: string}} now
 * @property {?Figures} before As it is on disk.
 *
 * @typedef {object} Abilities What the format can hold.
 * @property {Role[]} roles
 * @property {Role[]} singleRoles A frame has at most one zone of each.
 * @property {string[]} shapes
 * @property {boolean} depth
 * @property {boolean} fractions
 * @property {boolean} namedAttacks
 *
 * @typedef {object} Model
 * @property {'native' | 'mugen' | 'openbor'} format
 * @property {string} about
 * @property {number} tickRate
 * @property {number[]} scale From the file's pixels to the model's, in x and y.
 * @property {Abilities} can
 * @property {{name: string, attacks: boolean}[]} animations
 * @property {{change: '' | 'new' | 'gone', place: string, message: string}[]} findings
 * @property {?Move} move
 *
 * @typedef {object} State
 * @property {number} version A change names the one that it was made to.
 * @property {number} loads Grows when the model is read anew.
 * @property {string} title
 * @property {boolean} unsaved
 * @property {boolean} canUndo
 * @property {boolean} canRedo
 * @property {string[]} conflicts
 * @property {string} problem
 * @property {?Model} model Null while there are only pictures.
 *
 * @typedef {{cell: number, side: number[][], top: number[][]}} Region Rectangles of cells, for each striking frame.
 */

const token = new URLSearchParams(location.search).get('token') || '';

/** @param {string} id @param {string} words Empty to hide it. */
export function say(id, words) {
  Object.assign(byId(id), { textContent: words, hidden: !words });
}

/**
 * Never throws. A reply that failed has the key `error`, and `gone` if no program answered.
 * @param {string} action @param {object} request
 * @returns {Promise<any>}
 */
export async function ask(action, request = {}) {
  try {
    const options = { method: 'POST', headers: { 'X-Token': token }, body: JSON.stringify(request) };
    const response = await fetch(`/api/${action}`, options);
    if (response.status !== 403) {
      const reply = response.ok ? await response.json() : { error: `the program answered ${response.status}` };
      say('gone', '');
      return reply;
    }
  } catch (unanswered) {
    // Told below.
  }
  say('gone', 'hitspark edit has stopped, so nothing can be changed or saved here. Start it again and open its new '
    + 'address: it takes up the unsaved edits.');
  return { error: 'the program has stopped', gone: true };
}
