// The clock: which tick is shown, and whether it runs.
import { page } from './data.js';
import { byId, clamp, inputById } from './dom.js';

/**
 * @typedef {object} Track
 * @property {number} first
 * @property {number} end One past the last tick that can be shown.
 * @property {number} playEnd One past the last tick that playing reaches.
 * @property {?number} loopStart Where playing goes on from; null to stop.
 * @property {number} rest Seconds to stay on the last tick before that.
 */

export class Player {
  /** @param {() => void} redraw */
  constructor(redraw) {
    this.redraw = redraw;
    /** @type {Track} */
    this.track = { first: 0, end: 1, playEnd: 1, loopStart: null, rest: 0 };
    this.tick = 0;
    /** In ticks, with the fraction that `tick` lacks. */
    this.time = 0;
    this.playing = false;
    this.request = 0;
  }

  /** @param {number} tick */
  seek(tick) {
    this.tick = this.time = clamp(tick, this.track.first, this.track.end - 1);
    this.redraw();
  }

  /**
   * Pauses there.
   * @param {number} tick
   */
  jump(tick) {
    this.setPlaying(false);
    this.seek(tick);
  }

  /** @param {boolean} playing */
  setPlaying(playing) {
    this.playing = playing;
    byId('play').textContent = playing ? 'Pause' : 'Play';
    cancelAnimationFrame(this.request);
    if (!playing) return;
    if (this.tick >= this.track.playEnd - 1) this.seek(this.track.first);
    this.run(performance.now());
  }

  /** @param {number} since */
  run(since) {
    this.request = requestAnimationFrame((now) => {
      // A page that was hidden takes up where it was.
      this.advance(clamp(now - since, 0, 100) / 1000);
      if (this.playing) this.run(now);
    });
  }

  /** @param {number} seconds */
  advance(seconds) {
    const { playEnd, loopStart, rest } = this.track;
    const rate = page.tickRate * Number(inputById('speed').value);
    const end = playEnd + rest * rate;
    this.time += seconds * rate;
    if (this.time >= end) {
      if (loopStart === null) this.setPlaying(false);
      else this.time = loopStart + ((this.time - end) % Math.max(end - loopStart, 1));
    }
    const tick = Math.min(Math.floor(this.time), playEnd - 1);
    if (tick !== this.tick) this.redraw();
    this.tick = tick;
  }
}
