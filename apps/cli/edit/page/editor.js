// What is open and what is selected, and the queue of requests that change it.
import { ask, say } from './api.js';

/**
 * @typedef {import('./api.js').Zone} Zone
 * @typedef {import('./api.js').Frame} Frame
 * @typedef {import('./zones.js').Spot} Spot
 * @typedef {{role: import('./api.js').Role, nth: number}} Selection The same zone in every frame.
 * @typedef {(zones: Zone[], frame: number) => Zone[]} Change
 * @typedef {{id: number, change: ?Change, start?: {frames: Frame[], loads: number}}} Gesture
 */

/** @param {Zone[]} zones @param {?Selection} selection @returns {Zone | undefined} */
export const selectedIn = (zones, selection) =>
  (selection ? zones.filter(({ role }) => role === selection.role)[selection.nth] : undefined);

/** @param {Zone[]} zones @param {Zone} zone @returns {Selection} */
export const selectionOf = (zones, zone) =>
  ({ role: zone.role, nth: zones.filter(({ role }) => role === zone.role).indexOf(zone) });

/** @param {string} url @returns {Promise<HTMLImageElement>} */
export const loadImage = (url) => new Promise((resolve) => {
  const image = new Image();
  Object.assign(image, { onload: () => resolve(image), onerror: () => resolve(image), src: url });
});

export class Editor {
  /** @param {() => void} redraw */
  constructor(redraw) {
    this.redraw = redraw;
    /** The model's number in the roster. */
    this.member = 0;
    /** @type {?import('./api.js').State} */
    this.state = null;
    /** @type {(?import('./api.js').Sprite)[]} */
    this.sprites = [];
    /** @type {HTMLImageElement[]} */
    this.images = [];
    /** @type {{now?: ?import('./api.js').Region, saved?: ?import('./api.js').Region}} */
    this.regions = {};
    this.regionsDue = this.regionsBusy = false;
    this.frame = 0;
    /** The frames that an edit goes to. */
    this.chosen = [0];
    /** @type {?Selection} */
    this.selection = null;
    /** @type {?Zone[]} The frame's zones while a drag is ahead of the program. */
    this.preview = null;
    /** Names the animation that the sprites are of. */
    this.showing = '';
    this.queue = Promise.resolve();
    this.waiting = 0;
  }

  get model() { return this.state && this.state.model; }
  get move() { return this.model && this.model.move; }
  get frames() { return this.move ? this.move.frames : []; }
  get scale() { return this.model ? this.model.scale : [1, 1]; }
  get zones() { return this.preview || (this.frames[this.frame] || { zones: [] }).zones; }
  get zone() { return selectedIn(this.zones, this.selection); }
  get place() { return { model: this.member, animation: this.move ? this.move.name : '' }; }

  /** @param {number} frame @param {Spot} spot From the entity. */
  toFile(frame, { x, y }) {
    const { origin } = this.frames[frame];
    return { x: x / this.scale[0] + origin[0], y: y / this.scale[1] + origin[1] };
  }

  /** @param {number} frame @param {Spot} spot */
  fromFile(frame, { x, y }) {
    const { origin } = this.frames[frame];
    return { x: (x - origin[0]) * this.scale[0], y: (y - origin[1]) * this.scale[1] };
  }

  /** @param {number} frame @param {number[]} [chosen] */
  goTo(frame, chosen = [frame]) {
    if (frame < 0 || frame >= this.frames.length) return;
    this.frame = frame;
    this.chosen = [...new Set([frame, ...chosen])].sort((a, b) => a - b);
    this.redraw();
  }

  /**
   * Runs a task once those before it are done.
   * @template T
   * @param {() => Promise<T>} task
   */
  enqueue(task) {
    document.body.setAttribute('aria-busy', String(++this.waiting > 0));
    const result = this.queue.then(task);
    const finish = () => {
      this.redraw();
      document.body.setAttribute('aria-busy', String(--this.waiting > 0));
    };
    this.queue = result.then(finish, finish);
    return result;
  }

  /**
   * Asks for a change, and shows the state that follows. Gives the error, or an empty string.
   * @param {string} action @param {() => ?object} describe Called when its turn comes. Null to ask nothing.
   * @returns {Promise<string>}
   */
  send(action, describe = () => ({})) {
    return this.enqueue(async () => {
      const request = describe();
      if (!request) return '';
      const reply = await ask(action, { ...this.place, version: this.state && this.state.version, ...request });
      const refusal = reply.error && !reply.gone ? `Not done: ${reply.error}` : '';
      if (action !== 'state' || refusal) say('refusal', refusal);
      const state = reply.error ? await ask('state', this.place) : reply;
      if (!state.error) await this.take(state);
      return reply.error || '';
    });
  }

  /** @param {string} animation */
  show(animation) {
    say('refusal', '');
    return this.send('state', () => ({ animation }));
  }

  /** @param {import('./api.js').State} state */
  async take(state) {
    const name = state.model && state.model.move ? state.model.move.name : '';
    const showing = JSON.stringify([this.member, name, state.loads]);
    if (showing !== this.showing && state.model) {
      const { sprites = [], images = [] } = await ask('sprites', { model: this.member, animation: name });
      this.images = await Promise.all(images.map(loadImage));
      this.sprites = sprites;
      this.regions = {};
    }
    const elsewhere = !this.move || this.move.name !== name;
    if (!state.unsaved || state.conflicts.length > 0) this.regions.saved = undefined;
    Object.assign(this, { state, showing });
    if (elsewhere || this.chosen.some((frame) => frame >= this.frames.length)) {
      this.frame = Math.max(0, this.frames.findIndex(({ zones }) => zones.some(({ role }) => role === 'attack')));
      Object.assign(this, { chosen: [this.frame], selection: null });
    }
    this.followRegions();
  }

  /** They take longer than an edit, so only the latest are asked for. */
  async followRegions() {
    this.regionsDue = true;
    if (this.regionsBusy) return;
    this.regionsBusy = true;
    while (this.regionsDue && this.state && this.move) {
      this.regionsDue = false;
      const { regions, place, state } = this;
      const { region } = await ask('region', { ...place, saved: !state.unsaved });
      Object.assign(regions, state.unsaved ? { now: region } : { now: region, saved: region });
      if (regions.saved === undefined && state.conflicts.length === 0) {
        regions.saved = (await ask('region', { ...place, saved: true })).region;
      }
      this.redraw();
    }
    this.regionsBusy = false;
    this.redraw();
  }

  /**
   * Changes the zones of each chosen frame.
   * @param {Change} change
   */
  changeZones(change) {
    const { chosen } = this;
    return this.send('edit', () => ({
      frames: chosen.map((frame) => ({ frame, zones: change(this.frames[frame].zones, frame) })),
    }));
  }

  /**
   * A change to the selected zone and its like in other frames.
   * @param {(zone: Zone, frame: number) => Zone | Zone[]} change
   * @returns {Change}
   */
  ofSelected(change) {
    const { selection, zone: own } = this;
    return (zones, frame) => {
      const like = selectedIn(zones, selection);
      return zones.flatMap((zone) => (own && zone === like && zone.shape === own.shape ? change(zone, frame) : zone));
    };
  }

  /**
   * One step of a drag. Each is measured from the start, and the whole is undone at once.
   * @param {Gesture} gesture @param {Change} change
   */
  drag(gesture, change) {
    const { chosen } = this;
    const isQueued = gesture.change;
    gesture.change = change;
    if (isQueued) return;
    this.send('edit', () => {
      const { change: latest } = gesture;
      const loads = this.state ? this.state.loads : 0;
      const start = gesture.start || { frames: this.frames, loads };
      Object.assign(gesture, { change: null, start });
      if (!latest || start.loads !== loads) return null;
      const frames = chosen.map((frame) => ({ frame, zones: latest(start.frames[frame].zones, frame) }));
      return { gesture: gesture.id, frames };
    });
  }

  /** Finds out whether the files, or another window, have changed the model. */
  async poll() {
    if (this.waiting > 0 || !this.state) return;
    const { version } = await ask('poll', this.place);
    if (version !== undefined && this.waiting === 0 && this.state && version !== this.state.version) this.send('state');
  }
}
