// The two views, from the side and from above, with their camera and legend.
import { page } from './data.js';
import { byId, canvasById, clamp, make, onDrag } from './dom.js';
import { Painter, palette, reachInk, roleInks } from './painter.js';
import { Bounds } from './shapes.js';
import { Stamps } from './stamps.js';

/**
 * @typedef {{pose: number, x: number, y: number, z: number, ghost?: boolean}} Figure
 * @typedef {'side' | 'top'} Side
 */

const crossGlyph = 'M-6-1H-1V-6H1V-1H6V1H1V6H-1V1H-6Z';
/** Attacks are drawn last, so that nothing covers them. */
const paintingOrder = ['push', 'sensor', 'body', 'guard', 'attack'];
/** More are stamped, each with its sprite and zones together. */
const mostPainted = 300;

export class Stage {
  /** @param {() => void} redraw */
  constructor(redraw) {
    this.redraw = redraw;
    this.canvases = { side: canvasById('side'), top: canvasById('top') };
    this.bounds = new Bounds().addPoint(0, 0, 0);
    this.zoom = 1;
    this.pan = { x: 0, y: 0 };
    this.flipped = false;
    /** Whether z also moves a figure down the side view, as in a belt-scroller. */
    this.oblique = false;
    /**
     * What a drag does in place of panning.
     * @type {?(side: Side, x: number, y: number) => void}
     */
    this.onPoint = null;
    /** @type {Set<string>} */
    this.hidden = new Set();
    /** @type {HTMLImageElement[]} */
    this.images = [];
    this.stamps = { side: new Stamps('side'), top: new Stamps('top') };
    this.listen('side');
    this.listen('top');
  }

  /** @param {Side} side */
  listen(side) {
    const canvas = this.canvases[side];
    new ResizeObserver(this.redraw).observe(canvas);
    let last = { x: 0, y: 0 };
    onDrag(canvas, (event) => {
      const point = this.pointUnder(side, event);
      if (this.onPoint && !event.shiftKey && event.buttons === 1) {
        this.onPoint(side, point.x, point.y);
      } else if (event.type === 'pointermove') {
        this.pan.x += last.x - point.x;
        if (side === 'side') this.pan.y += last.y - point.y;
      }
      last = this.pointUnder(side, event);
      this.redraw();
    });
    canvas.addEventListener('wheel', (event) => {
      event.preventDefault();
      const before = this.pointUnder(side, event);
      this.zoomBy(2 ** clamp(-event.deltaY / 400, -0.5, 0.5));
      const after = this.pointUnder(side, event);
      this.pan.x += before.x - after.x;
      if (side === 'side') this.pan.y += before.y - after.y;
    }, { passive: false });
  }

  /** @param {Side} side @param {MouseEvent} event */
  pointUnder(side, event) {
    const { x, y, scaleX, scaleY } = this.camera(side);
    const { clientWidth, clientHeight } = this.canvases[side];
    return { x: x + (event.offsetX - clientWidth / 2) / scaleX, y: y + (event.offsetY - clientHeight / 2) / scaleY };
  }

  /**
   * Lists those of the roles that the page has.
   * @param {boolean} hasMap
   */
  buildLegend(hasMap) {
    const roles = new Set(page.zones.map((zone) => String(zone.role)));
    const inks = Object.entries(roleInks).filter(([role]) => roles.has(role));
    if (hasMap) inks.push(['connects from', reachInk]);
    for (const [name, ink] of inks) {
      const swatch = document.createElement('canvas');
      this.addToggle(name).prepend(swatch);
      Painter.of(swatch, { x: 0, y: 0, scaleX: 1, scaleY: 1 }).box(-9, -7, 18, 14, ink);
    }
    if (page.images.length > 0) this.addToggle('sprite').style.paddingLeft = '8px';
  }

  /** @param {string} name */
  addToggle(name) {
    const button = byId('legend').appendChild(make('button', name));
    button.title = `Show or hide (${byId('legend').children.length})`;
    button.setAttribute('aria-pressed', 'true');
    button.addEventListener('click', () => {
      if (!this.hidden.delete(name)) this.hidden.add(name);
      button.setAttribute('aria-pressed', String(!this.hidden.has(name)));
      this.redraw();
    });
    return button;
  }

  /** @param {number} factor */
  zoomBy(factor) {
    this.zoom = clamp(this.zoom * factor, 1 / 16, 4096);
    this.redraw();
  }

  fit() {
    this.pan = { x: 0, y: 0 };
    this.zoomBy(1 / this.zoom);
  }

  flip() {
    this.flipped = !this.flipped;
    byId('flip').setAttribute('aria-pressed', String(this.flipped));
    this.redraw();
  }

  /**
   * Both views share their x.
   * @param {Side} side
   * @returns {import('./painter.js').Camera}
   */
  camera(side) {
    const { left, right, top, bottom, back, front } = this.bounds;
    const room = (/** @type {number} */ pixels, /** @type {number} */ span) => Math.max(pixels, 16) / Math.max(span, 8);
    const { clientWidth, clientHeight } = this.canvases.side;
    const fitting = Math.min(room(clientWidth - 100, right - left), room(clientHeight - 100, bottom - top));
    // Whole factors keep a sprite's pixels even.
    const scale = (fitting > 2 ? Math.min(Math.floor(fitting), 12) : fitting) * this.zoom;
    const common = { x: (left + right) / 2 + this.pan.x, scaleX: this.flipped ? -scale : scale };
    if (side === 'side') return { ...common, y: (top + bottom) / 2 + this.pan.y - 8 / scale, scaleY: scale };
    const scaleY = Math.min(scale, room(this.canvases.top.clientHeight - 36, front - back));
    return { ...common, y: (back + front) / 2, scaleY };
  }

  /** @param {number} index */
  image(index) {
    if (!this.images[index]) {
      this.images[index] = Object.assign(new Image(), { onload: this.redraw, src: page.images[index] });
    }
    return this.images[index];
  }

  /**
   * Starts decoding their sprites, so that playing does not flicker.
   * @param {number[]} poses
   */
  preload(poses) {
    for (const { sprite } of poses.map((index) => page.poses[index])) if (sprite) this.image(sprite.image);
  }

  /**
   * Returns the painters, for what goes on top.
   * @param {Figure[]} figures From back to front.
   * @param {(side: Side, painter: Painter) => void} [underlay]
   */
  draw(figures, underlay) {
    const side = Painter.of(this.canvases.side, this.camera('side'));
    const top = Painter.of(this.canvases.top, this.camera('top'));
    side.grid();
    top.grid();
    if (underlay) {
      underlay('side', side);
      underlay('top', top);
    }
    const flat = document.body.classList.contains('flat');
    const look = [...this.hidden, this.images.filter(({ complete }) => complete).length].join();
    for (const [name, painter] of /** @type {const} */ ([['side', side], ['top', top]])) {
      const heightOf = (/** @type {Figure} */ { y, z }) => (name === 'top' ? z : y + (this.oblique ? z : 0));
      const paintPose = (/** @type {Painter} */ into, /** @type {number} */ pose) =>
        this.paint(name, into, [{ pose, x: 0, y: 0, z: 0 }], heightOf);
      const throng = figures.length > mostPainted;
      // With no depth, a throng from above would be one solid line.
      if (throng && flat && name === 'top') continue;
      const unstamped = throng ? this.stamps[name].draw(painter, figures, look, paintPose, heightOf) : figures;
      this.paint(name, painter, unstamped, heightOf);
    }
    side.ruler('x');
    side.ruler('y');
    if (!flat) top.ruler('y');
    return { side, top };
  }

  /**
   * @param {Side} side @param {Painter} painter @param {Figure[]} figures
   * @param {(figure: Figure) => number} heightOf Its y in that view.
   */
  paint(side, painter, figures, heightOf) {
    for (const figure of side === 'top' || this.hidden.has('sprite') ? [] : figures) {
      const { sprite } = page.poses[figure.pose];
      painter.context.globalAlpha = figure.ghost ? 0.55 : 1;
      if (sprite) painter.sprite(sprite, this.image(sprite.image), figure.x, heightOf(figure));
    }
    for (const role of paintingOrder.filter((name) => !this.hidden.has(name))) {
      for (const figure of figures) {
        painter.context.globalAlpha = figure.ghost ? 0.6 : 1;
        for (const index of page.poses[figure.pose].zones) {
          const zone = page.zones[index];
          if (zone.role !== role) continue;
          const { width } = page.shapes[zone.shape];
          if (side === 'side') painter.zone(zone, figure.x, heightOf(figure));
          else painter.box(figure.x + zone.x, figure.z + zone.back, width, zone.front - zone.back, roleInks[zone.role]);
        }
      }
    }
    painter.context.globalAlpha = 1;
  }

  /** @param {boolean} flat Whether all that will be shown has a z of 0. */
  setFlat(flat) {
    document.body.classList.toggle('flat', flat);
    byId('top-caption').textContent = flat ? 'From above: no depth' : 'From above';
  }
}

/**
 * Marks an entity's position in both views.
 * @param {Record<Side, Painter>} painters
 * @param {Figure} figure
 */
export function markPosition({ side, top }, { x, y, z }, colour = palette.text) {
  side.marker(crossGlyph, x, y, colour);
  top.marker(crossGlyph, x, z, colour);
}
