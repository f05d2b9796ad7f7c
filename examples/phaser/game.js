// The rules of the game, with no drawing and no collision code. A keeper holds a courtyard against a
// horde of slimes, with a sweep of a blade and a lantern that throws sparks.
import * as hs from 'hitspark';

export const tileSize = 40;
export const rows = [
  '########################',
  '#......................#',
  '#......................#',
  '#...##............##...#',
  '#...#..............#...#',
  '#......................#',
  '#..........##..........#',
  '#......................#',
  '#......................#',
  '#......................#',
  '#...#..............#...#',
  '#...##............##...#',
  '#......................#',
  '#......................#',
  '########################',
];
export const fullHealth = 20;
export const swingTicks = 12;
export const bladeLength = 84;

const [keepers, slimes] = [1, 2];
const gates = [[70, 70], [480, 65], [890, 70], [70, 530], [480, 535], [890, 530]];
const mostSlimes = 120;
const mostSparks = 256;

function addModels(world) {
  const add = (def) => world.add(new hs.Model(def));
  const round = hs.circle(0, 0, 12);
  const bulk = (weight) => [{ role: 'body', shape: round }, { role: 'push', shape: round, axes: 'xy', weight }];
  const blade = { role: 'attack', shape: hs.capsule(14, 0, bladeLength, 0, 5), trail: true };
  return {
    keeper: add({
      health: fullHealth,
      attacks: [{ damage: 3, needsSight: true }],
      animations: [
        { name: 'idle', frames: [{ zones: bulk(40) }] },
        { name: 'swing', frames: [{ ticks: swingTicks, zones: [...bulk(40), blade] }, { ticks: 10, zones: bulk(40) }] },
      ],
    }),
    slime: add({
      health: 3,
      attacks: [{ damage: 1, repeat: 30, immunity: 45 }],
      zones: [...bulk(1), { role: 'attack', shape: hs.circle(0, 0, 14) }],
    }),
    spark: add({ attacks: [{ damage: 1, solids: 'stop' }], zones: [{ role: 'attack', shape: hs.circle(0, 0, 3) }] }),
  };
}

export class Game {
  world = new hs.World();
  models = addModels(this.world);
  keeper = this.world.spawn({ model: this.models.keeper, team: keepers, position: [480, 350] });
  lantern = this.world.spawn({ model: this.models.spark, team: keepers, crowd: true });
  slimes = new Set();
  sparks = {
    count: 0,
    x: new Float32Array(mostSparks),
    y: new Float32Array(mostSparks),
    motionX: new Float32Array(mostSparks),
    motionY: new Float32Array(mostSparks),
  };
  aim = 0;
  swingStart = -Infinity;
  score = 0;

  constructor() {
    this.world.setLevel(hs.Level.fromRows(rows, tileSize, tileSize));
  }

  get over() {
    return !this.world.alive(this.keeper);
  }

  /** Plays a tick, and returns its events. The input has a direction, `x` and `y`, and `swing`. */
  step(input) {
    this.driveKeeper(input);
    const { position } = this.world.get(this.keeper);
    this.driveSlimes(position);
    this.driveSparks(position);

    const events = this.world.step();
    for (const event of events) {
      if (event.attacker === this.lantern && event.kind !== 'kill') this.sparks.x[event.attackerMember] = NaN;
      if (event.kind === 'kill' && this.slimes.delete(event.target)) {
        this.world.remove(event.target);
        this.score++;
      }
    }
    return events;
  }

  driveKeeper({ x, y, swing }) {
    const { world, keeper } = this;
    const { position, animation, finished } = world.get(keeper);
    if (x || y) {
      const heading = hs.atan2(y, x);
      world.move(keeper, position.x + hs.cos(heading, 3), position.y + hs.sin(heading, 3));
      if (world.tick - this.swingStart >= swingTicks) this.aim = heading;
    }
    if (swing && (animation === 0 || finished)) {
      world.play(keeper, 'swing');
      this.swingStart = world.tick;
    }
    world.setAngle(keeper, this.aim - 110 + 20 * Math.min(world.tick - this.swingStart, swingTicks));
  }

  driveSlimes(goal) {
    const { world } = this;
    if (world.tick % 6 === 0 && this.slimes.size < mostSlimes) {
      const position = gates[world.tick / 6 % gates.length];
      this.slimes.add(world.spawn({ model: this.models.slime, team: slimes, position }));
    }
    for (const slime of this.slimes) {
      const { position: { x, y }, key } = world.get(slime);
      const heading = hs.atan2(goal.y - y, goal.x - x) + hs.sin(key * 67 + world.tick % 360, 50);
      world.move(slime, x + hs.cos(heading, 1), y + hs.sin(heading, 1));
    }
  }

  driveSparks(from) {
    const { sparks, world } = this;
    const { x, y, motionX, motionY } = sparks;
    for (let i = sparks.count - 1; i >= 0; i--) {
      if (!Number.isNaN(x[i])) continue;
      sparks.count--;
      for (const column of [x, y, motionX, motionY]) column[i] = column[sparks.count];
    }
    if (world.tick % 2 === 0 && sparks.count < mostSparks) {
      const [i, heading] = [sparks.count++, world.tick * 23 % 360];
      [x[i], y[i], motionX[i], motionY[i]] = [from.x, from.y, hs.cos(heading, 5), hs.sin(heading, 5)];
    }
    for (let i = 0; i < sparks.count; i++) {
      x[i] += motionX[i];
      y[i] += motionY[i];
    }
    world.setCrowd(this.lantern, sparks);
  }

  /** The input of a player who goes for the nearest slime, and swings when it is in reach. */
  autoplay() {
    const { x, y } = this.world.get(this.keeper).position;
    const nearest = (within) => this.world.findNearest(x, y, 0, { teams: [slimes], within });
    const { point } = nearest(110) ?? { point: { x: 480, y: 350 } };
    return { x: point.x - x, y: point.y - y, swing: nearest(bladeLength - 10) !== undefined };
  }
}
