// The page for a scene: the recorded fight, and its events.
import { page } from './data.js';
import { byId, factList, make, shown } from './dom.js';
import { LevelPicture } from './level.js';
import { List } from './list.js';
import { palette, reachInk, roleInks } from './painter.js';
import { Replay } from './replay.js';
import { Bounds } from './shapes.js';
import { markPosition } from './stage.js';

/**
 * @typedef {import('./replay.js').Fighter} Fighter
 * @typedef {import('./data.js').SceneEvent} Happening
 */

/** @type {Record<Happening['kind'], {glyph: string, colour: string}>} */
const eventMarks = {
  hit: { glyph: 'M0-9L2.4-2.4L9 0L2.4 2.4L0 9L-2.4 2.4L-9 0L-2.4-2.4Z', colour: reachInk.colour },
  block: { glyph: 'M-6-7H6V1Q6 6 0 8Q-6 6-6 1Z', colour: roleInks.guard.colour },
  clash: { glyph: 'M-8-6L0-1L8-6V6L0 1L-8 6Z', colour: palette.text },
  touch: { glyph: 'M-5 0A5 5 0 1 0 5 0A5 5 0 1 0-5 0Z', colour: roleInks.sensor.colour },
  kill: { glyph: 'M-7-4L-4-7L0-3L4-7L7-4L3 0L7 4L4 7L0 3L-4 7L-7 4L-3 0Z', colour: roleInks.attack.colour },
  leave: { glyph: 'M-5-1.5H5V1.5H-5Z', colour: roleInks.sensor.colour },
  hurt: { glyph: 'M0-8L5 2A5.4 5.4 0 1 1-5 2Z', colour: reachInk.colour },
  solid: { glyph: 'M-5-5H5V5H-5Z', colour: palette.text },
};
const trackInk = { colour: '#8792a8', wash: 0.1, line: 0, dash: [] };
/** More would only be clutter. */
const mostNamed = 24;
const mostSparks = 1000;
/** Figures that are looked at to fit the view. */
const mostMeasured = 20000;
const sparkSeconds = 0.4;

export class SceneShow {
  /**
   * @param {import('./data.js').Scene} scene
   * @param {import('./stage.js').Stage} stage
   * @param {import('./player.js').Player} player
   * @param {import('./timeline.js').Timeline} timeline
   */
  constructor(scene, stage, player, timeline) {
    this.scene = scene;
    this.stage = stage;
    this.player = player;
    this.replay = new Replay(scene.ticks);
    this.level = scene.level && new LevelPicture(scene.level);
    // The list is narrow, and the stage shows the place.
    const items = scene.events.map(({ tick, text }) =>
      ({ name: text.replace(/ at \([-\d., ]+\)/, ''), tag: String(tick), strong: false }));
    this.list = new List('event', items, (index) => player.jump(scene.events[index].tick));

    const first = scene.firstTick;
    const end = first + scene.ticks.length;
    player.track = { first, end, playEnd: end, loopStart: null, rest: 0 };
    timeline.spans = [{ row: 'both', start: first, ticks: end - first, ink: trackInk, labels: [] }];
    timeline.marks = scene.events.map(({ tick, kind }) => ({ tick, ...eventMarks[kind] }));
    stage.oblique = true;
    stage.bounds = this.measure();
    stage.setFlat(stage.bounds.back === 0 && stage.bounds.front === 0);
    stage.buildLegend(false);
    stage.preload([...page.poses.keys()]);
    player.seek(first);
  }

  /** Around where each entity starts, and the fight at each event. A stray bullet may leave the view. */
  measure() {
    const { events, ticks } = this.scene;
    const bounds = new Bounds();
    const add = (/** @type {Fighter} */ { pose, x, y, z }) => bounds.addPose(pose, x, y + z, z, 4000);
    const seen = new Set();
    // The more figures a tick has, the more ticks are passed over after it.
    for (let index = 0; index < ticks.length;) {
      const fighters = this.replay.at(index);
      index += Math.max(1, Math.ceil((fighters.length * ticks.length) / mostMeasured));
      fighters.filter(({ entity, fullHealth }) => !seen.has(entity) || fullHealth > 0).forEach(add);
      for (const { entity } of fighters) seen.add(entity);
    }
    for (const { at: [x, y, z] } of events) bounds.addPoint(x, y + z, z);
    // A fight in one corner of a large level keeps the view.
    if (this.level) {
      const { left, top, right, bottom } = this.level.measure(new Bounds());
      const fight = Math.max(bounds.right - bounds.left, bounds.bottom - bounds.top);
      if (fight < 0 || Math.max(right - left, bottom - top) < Math.max(4 * fight, 800)) this.level.measure(bounds);
    }
    return bounds.left > bounds.right ? bounds.addPoint(0, 0, 0) : bounds;
  }

  /**
   * The index of the first event after this tick.
   * @param {number} tick
   */
  eventAfter(tick) {
    const index = this.scene.events.findIndex((event) => event.tick > tick);
    return index < 0 ? this.scene.events.length : index;
  }

  /**
   * To the next or the previous tick that has an event.
   * @param {number} direction
   */
  leap(direction) {
    const { tick, track } = this.player;
    const event = this.scene.events[direction > 0 ? this.eventAfter(tick) : this.eventAfter(tick - 1) - 1];
    this.player.jump(event ? event.tick : direction > 0 ? track.end : track.first);
  }

  draw() {
    const { tick, track } = this.player;
    const { events, entities } = this.scene;
    const fighters = this.replay.at(tick - track.first);
    const painters = this.stage.draw(fighters, (side, painter) => {
      if (side === 'side' && this.level) this.level.draw(painter);
    });
    const named = fighters.filter(({ entity }) => !entities[entity].crowd).sort((a, b) => a.entity - b.entity);
    if (named.length <= mostNamed) for (const fighter of named) this.label(painters, fighter);

    const lasts = Math.max(1, sparkSeconds * page.tickRate);
    const next = this.eventAfter(tick);
    const recent = events.slice(Math.max(this.eventAfter(tick - lasts), next - mostSparks), next);
    for (const event of recent) this.spark(painters, event, (tick - event.tick) / lasts, recent.length <= mostNamed);

    const marked = events[this.list.chosen];
    if (next - 1 !== this.list.chosen && (!marked || marked.tick !== tick)) this.list.highlight(next - 1);
    byId('position').textContent = `tick ${tick} of ${track.end} · ${shown(tick / page.tickRate)} s`;
    this.describe(named, events.slice(this.eventAfter(tick - 1), next));
  }

  /** @param {Record<import('./stage.js').Side, import('./painter.js').Painter>} painters @param {Fighter} fighter */
  label(painters, fighter) {
    const { side } = painters;
    const { entity, health, fullHealth } = fighter;
    markPosition(painters, { ...fighter, y: fighter.y + fighter.z });
    const x = side.screenX(fighter.x);
    const y = side.screenY(fighter.y + fighter.z) + 16;
    side.text(this.scene.entities[entity].name.slice(0, 24), x, y, palette.text);
    if (fullHealth <= 0) return;
    side.context.fillStyle = palette.axis;
    side.context.fillRect(x - 18, y + 9, 36, 3);
    side.context.fillStyle = roleInks.guard.colour;
    side.context.fillRect(x - 18, y + 9, (36 * health) / fullHealth, 3);
  }

  /**
   * @param {Record<import('./stage.js').Side, import('./painter.js').Painter>} painters
   * @param {Happening} event
   * @param {number} age From 0 to 1.
   * @param {boolean} worded False in a throng, where it is small and has no label.
   */
  spark({ side, top }, { kind, at: [x, y, z], damage }, age, worded) {
    if (kind === 'leave') return; // It has no place.
    const { glyph, colour } = eventMarks[kind];
    side.context.globalAlpha = top.context.globalAlpha = 1 - age * age;
    side.marker(glyph, x, y + z, colour, worded ? 1.5 - age / 2 : 0.6);
    top.marker(glyph, x, z, colour, worded ? 1 : 0.6);
    const words = kind === 'kill' || damage === 0 ? kind : `${kind} ${shown(damage)}`;
    const rise = (kind === 'kill' ? 44 : 25) + 20 * age;
    if (worded) side.badge(words, side.screenX(x), side.screenY(y + z) - rise, colour);
    side.context.globalAlpha = top.context.globalAlpha = 1;
  }

  /** @param {Fighter[]} named @param {Happening[]} events */
  describe(named, events) {
    // Laying out text takes as long as drawing a throng.
    const most = named.length > 10 * mostNamed ? 4 : mostNamed;
    const more = (/** @type {unknown[]} */ all) =>
      (all.length > most ? [make('p.faint', `and ${all.length - most} more`)] : []);
    const sections = named.slice(0, most).map(({ entity, pose, x, y, z, health, fullHealth }) => {
      /** @type {[string, string][]} */
      const facts = [['Showing', page.poses[pose].label || ''], ['At', [x, y, z].map(shown).join(', ')]];
      if (fullHealth > 0) facts.push(['Health', `${health} of ${fullHealth}`]);
      return make('section', make('h3', this.scene.entities[entity].name), factList(facts));
    });
    const lines = events.slice(0, most).map(({ text }) => make('p', text));
    if (lines.length === 0) lines.push(make('p.faint', 'No events.'));
    const now = make('section', make('h2', `Tick ${this.player.tick}`), ...lines, ...more(events));
    byId('details').replaceChildren(now, ...sections, ...more(named).map((line) => make('section', line)));
  }
}
