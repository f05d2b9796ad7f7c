// The pinned fight of tests/determinism, call for call.
import * as hs from 'hitspark';
import { Hash, mix } from './hash.js';
import { depth, fighter, missile, raider, yard, yardTop } from './models.js';

const [fighterCount, rainKey, firstRaider, firstBullet] = [36, 500, 600, 1000];
const kinds = ['hit', 'block', 'clash', 'touch', 'kill', 'leave', 'hurt', 'solid'];

/** The fight goes on after a refused call, such as turning a mask. */
function attempt(call) {
  try {
    call();
  } catch (error) {
    if (!(error instanceof hs.HitsparkError)) throw error;
  }
}

export class Arena {
  constructor(rules) {
    const world = this.world = new hs.World({ rules });
    this.fighters = [0, 1, 2, 3, 4, 5, 6, 7, 8].map((index) => world.add(fighter(index >> 1, index % 2 === 0)));
    const shot = { name: 'bullet', damage: 2, maxTargets: 2, selfDestruct: true };
    this.bullet = world.add(missile(hs.circle(0, 0, 1.5), shot));
    this.drop = world.add(missile(hs.capsule(0, -3, 0, 3, 0.5), { name: 'rain', damage: 1 }));
    this.raider = world.add(raider(6));
    world.setLevel(yard());
    world.recordNormals(true);
  }

  dice(who) {
    const seed = new Hash().add(this.world.tick, who);
    const roll = (what, low, high) =>
      low + Number(Object.assign(new Hash(), seed).add(what).value % BigInt(high - low + 1));
    return {
      roll,
      pixels: (what, limit) => roll(what, -limit * 256, limit * 256) / 256,
      oneIn: (what, count) => roll(what, 1, count) === 1,
    };
  }

  spawnFighter(key) {
    const { roll, pixels } = this.dice(key);
    const model = this.fighters[key % this.fighters.length];
    const position = [pixels(1, 190), pixels(2, 25), pixels(3, 6)];
    const id = this.world.spawn({ model, team: roll(0, 1, 3), position, key, swept: key % 5 === 0 });
    if (key % 11 === 0) this.world.setHits(id, [...Array(64).keys()]);
  }

  drive(id, { key, dead, team, facing, states, position: { x, y, z } }) {
    const { world } = this;
    const { roll, pixels, oneIn } = this.dice(key);
    if (dead && oneIn(4, 8)) return world.remove(id);
    world.move(id, x + pixels(5, 4), y + pixels(6, 1), z + hs.mulDiv(pixels(7, 1), 1, 4));
    if (oneIn(8, 150)) world.teleport(id, pixels(9, 190), 0);
    if (oneIn(10, 25)) world.setFacing(id, facing === 'left' ? 'right' : 'left');
    if (oneIn(11, 12)) world.play(id, roll(12, 0, 10));
    if (oneIn(13, 90)) world.play(id, 'guard');
    if (oneIn(14, 90)) attempt(() => world.setFrame(id, 1));
    if (oneIn(15, 30)) attempt(() => world.setAngle(id, pixels(16, 50)));
    if (oneIn(17, 60)) attempt(() => world.setScale(id, 1 + hs.mulDiv(pixels(18, 1), 1, 2)));
    if (oneIn(19, 60)) world.setLength(id, 40 + pixels(20, 30));
    if (oneIn(21, 900)) world.kill(id);
    if (oneIn(22, 60)) {
      const shot = { model: this.bullet, team, position: [x, y - 20, z], facing, owner: id, swept: true };
      this.hash.add(world.spawn({ ...shot, key: firstBullet + world.tick * fighterCount + key }) !== 0);
    }
    if (!oneIn(23, 10)) return;
    world.setState(id, 'lying', states.includes('falling'));
    world.setState(id, 'falling', false);
    world.setState(id, 'blasted', false);
    world.setState(id, 'blocking', oneIn(24, 6));
    world.setState(id, 'invulnerable', oneIn(25, 12));
  }

  rain(id) {
    const [count, lifetime, tick] = [600, 16, this.world.tick];
    const key = Uint32Array.from({ length: count }, (_, i) => Math.floor((tick + i) / lifetime) * count + i);
    this.world.setCrowd(id, {
      count,
      key,
      x: Float64Array.from(key, (each) => (Number(mix(BigInt(each)) % 4_000_000n) - 2_000_000) / 256),
      y: Float64Array.from(key, (_, i) => (tick + i) % lifetime * 13 - 120),
      motionY: new Float32Array(count).fill(13),
      angle: Float32Array.from(key, (_, i) => i % 90),
    });
  }

  driveRaider(id, { key, dead, position: { x, y, z } }) {
    const { world } = this;
    const { roll, pixels, oneIn } = this.dice(key);
    if (dead) world.setHealth(id, 200);
    if (oneIn(40, 2)) world.move(id, x + pixels(41, 20), y + pixels(42, 20), z);
    if (oneIn(43, 4)) world.setAngle(id, pixels(44, 180));
    if (oneIn(45, 3)) {
      const shape = hs.capsule(0, 0, 35, pixels(46, 20), 1);
      world.setZones(id, [{ role: 'attack', shape, attack: 'whip', trail: true }]);
    }
    if (oneIn(47, 12)) world.newSwing(id);
    if (oneIn(48, 30)) world.seek(id, roll(49, 0, 3), 4);
    if (oneIn(50, 30)) world.setPause(id, 3);
    if (oneIn(51, 20)) world.hurt(id, { damage: 9, attacker: id });
  }

  ask({ pixels }) {
    const { world } = this;
    const from = [pixels(30, 200), pixels(31, 60)];
    const ray = { from, to: [pixels(32, 200), -20], radius: 1.5, depth: depth(4) };
    for (const found of [...world.findAlong(ray), ...world.findAt(...from), world.findNearest(...from)]) {
      if (!found) continue;
      this.hash.add(world.get(found.entity).key, found.zone).addFixed(found.point.x, found.point.y).add(found.time);
    }
  }

  raid({ roll, pixels, oneIn }) {
    const { world, hash } = this;
    for (let i = 0; i < 8 && world.tick === 0; i++) {
      const def = { model: this.raider, team: 10 + i % 2, position: [0, yardTop + 50], swept: i % 3 === 0 };
      hash.add(world.spawn({ ...def, key: firstRaider + i }) !== 0);
    }
    if (world.tick === 20 || world.tick === 60) {
      world.replace(this.raider, raider(world.tick === 20 ? 11 : 6));
      hash.add(true);
    }
    if (oneIn(52, 6)) world.setTile(roll(53, 2, 9), roll(54, 2, 5), 1);
    const [x, y] = [pixels(55, 60), yardTop + 64 + pixels(56, 30)];
    if (oneIn(57, 9)) world.carve({ shape: hs.circle(0, 0, 14), position: [x, y] });

    const to = [x + hs.cos(pixels(58, 180), 200), y + hs.sin(pixels(58, 180), 200)];
    const found = world.findAlong({ from: [x, y], to }, { solids: [0] });
    for (const each of [...found, world.findNearest(x, y, 0, { within: 50, except: found })]) {
      if (each) hash.addFixed(each.point.x, each.point.y).add(each.time).addNormal(each.surface.normal);
    }
  }

  reckon({ pixels }) {
    const [x, y] = [pixels(60, 20), pixels(61, 20)];
    const angle = hs.atan2(y, x);
    this.hash.addFixed(angle, hs.sqrt(x + 20), hs.mulDiv(x, y, 7));
    const parting = hs.separation({ shape: hs.box(-20, -3, 20, 3), angle }, { shape: hs.circle(x, y, 12) });
    if (parting) this.hash.addFixed(parting.move.x, parting.move.y, parting.depth);

    const from = [x, yardTop + 64 + y];
    const rays = [[x, y], [y, x]].map(([dx, dy]) => ({ from, to: [from[0] + dx * 9, from[1] + dy * 9] }));
    for (const first of this.world.findFirstEach(rays, { teams: [], solids: [0] })) {
      const bounce = hs.normalReflect(first.surface.normal, [x, y]);
      this.hash.add(first.query, first.time).addFixed(bounce.x, bounce.y);
    }
  }

  edit(proposal) {
    const { key } = this.world.get(proposal.target);
    if (key < firstRaider || key >= firstBullet) return;
    const choice = this.dice(key).roll(59, 0, 5);
    if (choice === 0) proposal.outcome = 'ignore';
    if (choice === 1) proposal.outcome = 'block';
    if (choice === 2) proposal.damage *= 3;
    if (choice === 3) proposal.targetPause = proposal.immunity = 2;
    proposal.user = choice;
  }

  record(event) {
    const keyOf = (id) => id ? this.world.get(id).key : 0xffffffff;
    const { point, surface } = event;
    this.hash
      .add(kinds.indexOf(event.kind), event.facing === 'left', event.knockdown, event.attackZone, event.targetZone)
      .add(keyOf(event.attacker), keyOf(event.target), event.attackerMember >>> 0, event.targetMember >>> 0)
      .addFixed(point.x, point.y, point.z)
      .add(event.time, event.damage, event.health, event.user, event.attackerFrame, event.targetFrame)
      .addNormal(surface.normal)
      .add(surface.tile, surface.column, surface.row);
    if (event.kind === 'hit') this.hash.add(event.attack.name);
  }

  /** Plays a tick, and returns its hash. */
  step() {
    const { world } = this;
    this.hash = new Hash();
    if (world.tick === 0) {
      world.setWalls(-200, 200);
      world.setTeamHits(3, [1, 3]);
      this.hash.add(world.spawn({ model: this.drop, key: rainKey, crowd: true }) !== 0);
    }
    const absent = new Set(Array(fighterCount).keys());
    for (const id of world.entities()) {
      const info = world.get(id);
      const { x, y, z } = info.position;
      absent.delete(info.key);
      if (info.removed) continue;
      if (info.key < fighterCount) this.drive(id, info);
      else if (info.crowd) this.rain(id);
      else if (info.key < firstBullet) this.driveRaider(id, info);
      else if (Math.abs(x) > 250) world.remove(id);
      else world.move(id, x + (info.facing === 'left' ? -37.5 : 37.5), y + 0.25, z);
    }
    for (const key of absent) this.spawnFighter(key);
    const dice = this.dice(0);
    this.ask(dice);
    this.raid(dice);
    this.reckon(dice);
    for (const proposal of world.beginStep()) this.edit(proposal);
    for (const event of world.finishStep()) this.record(event);
    return this.hash.add(world.hash()).value;
  }
}
