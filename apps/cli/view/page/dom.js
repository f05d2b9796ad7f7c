// Small helpers for the document. Text only ever enters it as text.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id */
export const inputById = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** @param {string} id */
export const canvasById = (id) => /** @type {HTMLCanvasElement} */ (byId(id));

/**
 * @param {string} tag With an optional class, as in `p.faint`.
 * @param {...(Node | string)} children
 */
export function make(tag, ...children) {
  const [name, ...classes] = tag.split('.');
  const element = document.createElement(name);
  element.classList.add(...classes);
  element.append(...children);
  return element;
}

/** @param {[string, string][]} pairs */
export const factList = (pairs) =>
  make('dl', ...pairs.flatMap(([term, value]) => [make('dt', term), make('dd', value)]));

/**
 * To two places at most.
 * @param {number} value
 */
export const shown = (value) => String(Math.round(value * 100) / 100).replace('-', '−');

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** @param {number} value @param {number} low @param {number} high */
export const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

/**
 * The first of 1, 2, 5, 10, 20... that is not below `least`.
 * @param {number} least
 */
export function roundStep(least) {
  const power = 10 ** Math.floor(Math.log10(Math.max(least, 1)));
  return power * ([1, 2, 5].find((factor) => power * factor >= least) || 10);
}

/**
 * Clears a canvas, and gives it a context that counts in CSS pixels.
 * @param {HTMLCanvasElement} canvas
 */
export function freshContext(canvas) {
  const ratio = window.devicePixelRatio;
  const width = Math.round(canvas.clientWidth * ratio);
  const height = Math.round(canvas.clientHeight * ratio);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  context.setTransform(ratio, 0, 0, ratio, 0, 0);
  context.clearRect(0, 0, canvas.clientWidth, canvas.clientHeight);
  context.font = '11px system-ui, sans-serif';
  context.textBaseline = 'middle';
  return context;
}

/**
 * Calls `follow` when a button goes down on the element, and at each move until it comes up.
 * @param {HTMLElement} element
 * @param {(event: PointerEvent) => void} follow
 */
export function onDrag(element, follow) {
  element.addEventListener('pointerdown', (event) => {
    if (event.button === 2) return;
    element.setPointerCapture(event.pointerId);
    follow(event);
  });
  element.addEventListener('pointermove', (event) => {
    if (element.hasPointerCapture(event.pointerId)) follow(event);
  });
}
