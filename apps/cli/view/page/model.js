// The page for a model: its moves, one at a time.
import { page } from './data.js';
import { byId, counted, factList, make, shown } from './dom.js';
import { List } from './list.js';
import { Opponent } from './opponent.js';
import { reachInk, roleInks } from './painter.js';
import { Bounds } from './shapes.js';
import { markPosition } from './stage.js';

/** @typedef {import('./data.js').Move} ShownMove */

/** @param {string} colour @param {number} wash @returns {import('./painter.js').Ink} */
const flatInk = (colour, wash, line = 3) => ({ colour, wash, line, dash: [] });

/** @type {Record<import('./data.js').Phase, {name: string, ink: import('./painter.js').Ink}>} */
const phases = {
  plain: { name: 'no attack', ink: flatInk('#8792a8', 0.16) },
  startup: { name: 'start-up', ink: flatInk('#4ade9b', 0.16) },
  active: { name: 'active', ink: { ...roleInks.attack, line: 3 } },
  gap: { name: 'between swings', ink: flatInk('#8792a8', 0.16) },
  recovery: { name: 'recovery', ink: flatInk('#58aeff', 0.16) },
  unreached: { name: 'never played', ink: { ...flatInk('#566077', 0), hatch: 'M-1-1L9 9' } },
};
const frameInk = flatInk('#8792a8', 0.16, 0);
const shownFrameInk = flatInk(reachInk.colour, 0.35, 0);
/** Zones that reach farther do not widen the view. */
const fittedRange = 1500;
const mostAttacksListed = 20;

/** @param {?number} ticks @param {boolean} timed */
const duration = (ticks, timed) => (ticks === null ? (timed ? '∞' : '?') : String(ticks));

/** @param {?number} length */
const pixels = (length) => (length === null ? 'unknown' : `${shown(length)} px`);

/** @param {ShownMove} move @returns {import('./list.js').Item} */
function listItem({ name, attack, fires, ticks }) {
  if (!attack && fires) return { name, tag: 'projectile', strong: true };
  if (!attack) return { name, tag: ticks === null ? 'holds' : counted(ticks, 'tick'), strong: false };
  const times = [attack.startup, attack.active, attack.recovery].map((time) => duration(time, attack.timed));
  return { name, tag: times.join(' / '), strong: true };
}

/**
 * One for each swing, and for each run of frames in another phase.
 * @param {ShownMove} move
 * @returns {import('./timeline.js').Span[]}
 */
function phaseSpans(move) {
  /** @type {{phase: import('./data.js').Phase, start: number, ticks: number}[]} */
  const runs = [];
  for (const { phase, start, ticks, startsSwing } of move.frames.filter((frame) => frame.ticks > 0)) {
    const last = runs[runs.length - 1];
    if (last && last.phase === phase && !startsSwing) last.ticks += ticks;
    else runs.push({ phase, start, ticks });
  }
  return runs.map(({ phase, start, ticks }) => {
    const count = move.ticks === null && start + ticks === move.playable ? '∞' : String(ticks);
    return { row: 'upper', start, ticks, ink: phases[phase].ink, labels: [`${phases[phase].name} ${count}`, count] };
  });
}

/** @param {ShownMove} move */
function moveSummary({ name, attack, ticks, frames, loopStart, notes }) {
  const section = make('section', make('h2', name));
  const seconds = ticks === null ? '' : `, ${shown(ticks / page.tickRate)} s`;
  /** @type {[string, string][]} */
  const facts = [
    ['Length', ticks === null ? 'never ends' : counted(ticks, 'tick') + seconds],
    ['Frames', new Set(frames.map(({ index }) => index)).size + (loopStart === null ? '' : ', looping')],
  ];
  if (attack) {
    section.append(make('div.tiles', .../** @type {const} */ (['startup', 'active', 'recovery']).map((phase) => {
      const tile = make('div', make('b', duration(attack[phase], attack.timed)), phases[phase].name);
      tile.style.setProperty('--phase', phases[phase].ink.colour);
      return tile;
    })));
    facts.push(['Reach', pixels(attack.reach)]);
    if (attack.range !== attack.reach) facts.push(['Range', pixels(attack.range)]);
    const damage = attack.damage === null ? 'unknown' : attack.damage;
    if (attack.swings > 1) facts.push(['Damage', `${damage} in ${attack.swings} swings`]);
  }
  section.append(factList(facts));
  if (notes) section.append(make('p.faint', notes));
  return section;
}

/** @param {number} pose */
const zonesOf = (pose) => page.poses[pose].zones.map((index) => page.zones[index]);

/** @param {number} pose */
const attacksOf = (pose) => zonesOf(pose).flatMap(({ attack }) => (attack === undefined ? [] : [attack]));

/** @param {number} index @param {boolean} live */
function attackDetails(index, live) {
  const { name, facts } = page.attacks[index];
  const heading = make('h3', (name ? `Attack “${name}”` : 'Attack') + (live ? ' · active' : ''));
  /** @type {[string, string][]} */
  const worded = Object.entries(facts).map(([key, value]) => [
    key[0].toUpperCase() + key.slice(1).replace(/_/g, ' '),
    key === 'launch' || key === 'knockdown' ? value.split(',').map(Number).map(shown).join(', ') : value,
  ]);
  return make(live ? 'section.live' : 'section', heading, factList(worded));
}

/** @param {import('./data.js').Zone} zone @param {number} facing @returns {[string, string]} */
function zoneFact({ role, shape, x, y, back, front }, facing) {
  const { kind, width, height } = page.shapes[shape];
  const left = facing > 0 ? x : -x - width;
  const depth = back === 0 && front === 0 ? '' : `\nz ${shown(back)} to ${shown(front)}`;
  return [`${role} ${kind}`, [left, y, left + width, y + height].map(shown).join(', ') + depth];
}

export class ModelShow {
  /**
   * @param {import('./data.js').Model} model
   * @param {import('./stage.js').Stage} stage
   * @param {import('./player.js').Player} player
   * @param {import('./timeline.js').Timeline} timeline
   */
  constructor({ moves, maps, opponent }, stage, player, timeline) {
    this.moves = moves;
    this.stage = stage;
    this.player = player;
    this.timeline = timeline;
    this.move = moves[0];
    /** A frame of no ticks can be stepped onto, and holds while the tick does. */
    this.stepped = { frame: 0, tick: -1 };
    /** What the details were last written for. */
    this.described = '';
    this.linking = 0;
    this.opponent = opponent && new Opponent(opponent, maps, this.move);
    this.list = new List('move', moves.map(listItem), (index) => this.show(moves[index]));

    document.body.classList.toggle('against', Boolean(opponent));
    stage.setFlat(page.zones.every(({ back, front }) => back === 0 && front === 0));
    stage.buildLegend(Boolean(opponent));
    stage.onPoint = this.opponent && this.opponent.put.bind(this.opponent);

    const linked = new URLSearchParams(location.hash.slice(1)).get('move');
    const choices = [moves.findIndex(({ name }) => name === linked), moves.findIndex(({ attack }) => attack)];
    this.list.choose(choices.find((index) => index >= 0) || 0);
  }

  /** @param {ShownMove} move */
  show(move) {
    this.move = move;
    this.stepped.tick = -1;
    this.described = '';
    const poses = move.frames.map(({ pose }) => pose);
    // The first move is usually the stance, and keeps the scale steady from move to move.
    const bounds = new Bounds().addPose(this.moves[0].frames[0].pose, 0, 0, 0, fittedRange);
    for (const pose of new Set(poses)) bounds.addPose(pose, 0, 0, 0, fittedRange);
    for (const { pose, path = [] } of move.frames) {
      for (const [x, y, z] of path.filter(([x, y]) => Math.hypot(x, y) < fittedRange)) {
        bounds.addPose(pose, x, y, z, fittedRange);
      }
    }
    if (this.opponent) {
      this.opponent.face(move, bounds.right - bounds.left);
      this.opponent.widen(bounds);
    }
    this.stage.bounds = bounds;
    this.stage.preload(poses);

    const last = move.frames[move.frames.length - 1];
    const rest = move.loopStart === null ? 0.4 : 0;
    const end = Math.max(last.start + last.ticks, 1);
    this.player.track = { first: 0, end, playEnd: move.playable, loopStart: move.loopStart || 0, rest };
    this.player.seek(move.attack && !this.player.playing ? move.attack.startup || 0 : 0);
    // So that reloading a page that was written anew comes back to this move. Browsers limit how often.
    clearTimeout(this.linking);
    const link = `#${new URLSearchParams({ move: move.name })}`;
    this.linking = setTimeout(() => history.replaceState(null, '', link), 300);
  }

  frameIndex() {
    const { tick } = this.player;
    if (tick === this.stepped.tick && !this.player.playing) return this.stepped.frame;
    return Math.max(0, this.move.frames.findIndex(({ start, ticks }) => tick < start + ticks));
  }

  /**
   * To the next or the previous frame, round and round.
   * @param {number} direction
   */
  leap(direction) {
    const { frames } = this.move;
    const frame = (this.frameIndex() + direction + frames.length) % frames.length;
    this.player.jump(frames[frame].start);
    this.stepped = { frame, tick: this.player.tick };
  }

  /** @param {number} right @param {number} down */
  nudge(right, down) {
    if (this.opponent) this.opponent.nudge(this.stage.flipped ? -right : right, down);
  }

  draw() {
    const { move, opponent, stage } = this;
    const index = this.frameIndex();
    const frame = move.frames[index];
    const path = frame.path || [[0, 0, 0]];
    const [x, y, z] = path[Math.max(0, Math.min(this.player.tick - frame.start, path.length - 1))];
    const own = { pose: frame.pose, x, y, z };
    const painters = stage.draw(opponent ? [opponent.figure(), own] : [own], (side, painter) => {
      if (opponent && !stage.hidden.has('connects from')) opponent.paintMap(side, painter, frame);
    });
    markPosition(painters, own);
    if (opponent) markPosition(painters, opponent.figure(), reachInk.colour);

    /** @type {import('./timeline.js').Span[]} */
    const frameSpans = move.frames.map(({ start, ticks, index: label }, i) =>
      ({ row: 'lower', start, ticks, ink: i === index ? shownFrameInk : frameInk, labels: [String(label)] }));
    this.timeline.spans = [...phaseSpans(move), ...frameSpans];
    byId('position').textContent = `tick ${this.player.tick} · frame ${frame.index} · ${phases[frame.phase].name}`;
    this.describe(index);
  }

  /**
   * Only when something has changed, so that text can be selected.
   * @param {number} index
   */
  describe(index) {
    const { move, opponent } = this;
    const facing = this.stage.flipped ? -1 : 1;
    const state = JSON.stringify([index, facing, opponent && opponent.figure()]);
    if (state === this.described) return;
    this.described = state;

    const frame = move.frames[index];
    const live = attacksOf(frame.pose);
    const attacks = [...new Set(move.frames.flatMap(({ pose }) => attacksOf(pose)))]
      .filter((attack, position) => position < mostAttacksListed || live.includes(attack));
    const heading = [`Frame ${frame.index}`, frame.forever ? 'never ends' : counted(frame.ticks, 'tick')];
    if (frame.line) heading.push(`line ${frame.line}`);
    const zones = zonesOf(frame.pose).map((zone) => zoneFact(zone, facing));
    const table = zones.length > 0 ? factList(zones) : make('p.faint', 'No zones.');
    table.title = 'Left, top, right, bottom';
    byId('details').replaceChildren(
      moveSummary(move),
      ...(opponent ? [opponent.details(facing)] : []),
      ...attacks.map((attack) => attackDetails(attack, live.includes(attack))),
      make('section', make('h3', heading.join(' · ')), table),
    );
  }
}
