// What the pinned fight does not show: the form of each result, and the calls that it never makes.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inspect } from 'node:util';
import * as hs from 'hitspark';
import { crowdAt, duel, fighter, fist } from './support.js';

await hs.init();

test('a view and its copy have the same fields', () => {
  const { world, hero, foe } = duel();
  const event = world.step().at(-1);
  const copy = event.copy();
  for (const [name, value] of Object.entries(copy)) assert.deepEqual(event[name]?.copy?.() ?? event[name], value, name);
  assert.deepEqual(
    [copy.kind, copy.attacker, copy.target, copy.attackerMember, copy.point, copy.health, copy.sound, copy.attack.user],
    ['hit', hero, foe, hs.NO_MEMBER, { x: 135, y: -65, z: 0 }, 92, 'thüd', -5],
  );
  assert.equal(JSON.stringify(event), JSON.stringify(copy));
  assert.equal(inspect(event), inspect(copy));
});

test('a list gives items, columns and nested loops', () => {
  const { world, swarm } = duel();
  world.setCrowd(swarm, crowdAt(140, -20, 2));
  const events = world.step();
  for (const name of ['target', 'attackerMember', 'point.y', 'time', 'attackZone', 'user']) {
    const values = events.toArray().map((event) => name.split('.').reduce((part, key) => part[key], event));
    assert.deepEqual(events.column(name), Float64Array.from(values), name);
  }
  assert.throws(() => events.column('kind'), /must be one of attacker, target/);
  assert.deepEqual([events.at(1).attackerMember, events.at(2).attackerMember, events.at(3)], [0, 1, undefined]);
  const products = [];
  for (const a of events) for (const b of events) products.push(a.damage * b.damage);
  assert.deepEqual(products, [64, 8, 8, 8, 1, 1, 8, 1, 1]);
});

test('a crowd is copied when it is handed over, and a refused one leaves it in place', () => {
  const { world, swarm } = duel();
  const crowd = crowdAt(140, -20);
  world.setCrowd(swarm, crowdAt(0, 0));
  world.setCrowd(swarm, crowd);
  crowd.x.fill(900);
  assert.throws(() => world.setCrowd(swarm, { ...crowd, key: new Uint8Array(0) }), RangeError);
  assert.equal(world.findAt(140, -20, 0, { role: 'attack' })[0].member, 0);
  assert.equal(world.step().at(1).attacker, swarm);
  assert.equal(world.step().length, 0);
});

test('update moves many entities', () => {
  const { world, hero, foe } = duel();
  world.update([foe, hero], { count: 2, x: Float32Array.of(1, 2), y: Float32Array.of(3, 4) });
  assert.deepEqual(world.get(hero).position, { x: 2, y: 4, z: 0 });
});

test('an entity tells its state', () => {
  const { world, hero, foe } = duel();
  world.setState(foe, 'blocking', true);
  world.setState(foe, 'swept', true);
  world.setOwner(foe, hero);
  world.setUser(foe, Number.MAX_SAFE_INTEGER);
  world.setKey(foe, 0xffffffff);
  world.setTeam(foe, 63);
  world.setImmunity(foe, 4);
  const { states, owner, user, key, team, immunity, length, facing } = world.get(foe);
  assert.deepEqual(
    [states, owner, user, key, team, immunity, length, facing],
    [['blocking', 'swept'], hero, Number.MAX_SAFE_INTEGER, 0xffffffff, 63, 4, undefined, 'left'],
  );
  assert.equal(world.user(foe), user);
});

test('undefined takes back hits and a length', () => {
  const { world, hero } = duel();
  world.setHits(hero, []);
  assert.equal(world.step().length, 0);
  world.setHits(hero, undefined);
  assert.equal(world.step().length, 1);

  const rod = world.spawn({ model: world.add(new hs.Model({ zones: [{ shape: fist.shape, stretches: true }] })) });
  world.setLength(rod, 0);
  assert.equal(world.get(rod).length, 0);
  world.setLength(rod, undefined);
  assert.equal(world.get(rod).length, undefined);
});

test('a refused edit leaves the step open', () => {
  const { world } = duel();
  const hit = world.beginStep().at(0);
  hit.immunity = -1;
  assert.throws(() => world.finishStep(), { code: 'outOfRange' });
  assert.throws(() => world.step(), { code: 'wrongHalf' });
  Object.assign(hit, { immunity: 0, outcome: 'block', damage: 2, user: -(2 ** 40) });
  const { kind, health, user } = world.finishStep().at(0);
  assert.deepEqual([kind, health, user], ['block', 98, -(2 ** 40)]);
});

test('a model tells its animations, zones and attacks', () => {
  const { world, model: id } = duel();
  world.replace(id, fighter(11));
  const model = world.model(id);
  assert.deepEqual([model.info.name, model.info.frameCount, model.findAnimation('jab').firstFrame], ['fighter', 3, 1]);
  assert.deepEqual([model.animation(1).name, model.frameTicks(1, 1)], ['jab', hs.FOREVER]);
  const zones = model.zones(1, 0);
  assert.deepEqual([zones[1].shape, zones[1].user, model.findAttack(zones[1].attack).damage], [fist.shape, 7, 11]);
  assert.deepEqual(new hs.Model({ zones, attacks: [model.findAttack('jab')] }).zones(0, 0), zones);
  assert.throws(() => model.findAnimation('kick'), { code: 'notFound', message: /idle/ });
});

test('recorded zones have every kind of shape', () => {
  const mask = new hs.Mask({ alpha: Uint8Array.of(1), width: 1, height: 1 });
  const shapes = [fist.shape, hs.circle(1, 2, 3), hs.capsule(1, 2, 3, 4, 5), hs.polygon([[0, 0], [9, 0], [0, 9]])];
  const world = new hs.World();
  world.spawn({ model: world.add(new hs.Model({ zones: [...shapes, hs.pixels(mask)].map((shape) => ({ shape })) })) });
  world.recordZones(true);
  world.step();
  const placed = world.zones().map((zone) => zone.shape);
  assert.deepEqual(placed.slice(0, 4), shapes);
  assert.deepEqual(placed[4].mask.bounds, mask.bounds);
  world.zones();
  assert.throws(() => placed[4].mask.bounds, { name: 'TypeError', message: /kept after/ });
});

test('levels come from rows and images, and can be taken away', () => {
  const level = hs.Level.fromRows(['..#'], 1, 1);
  const drawn = hs.Level.fromImage({ alpha: Uint8Array.of(0, 0, 255), width: 3, height: 1 });
  assert.deepEqual([drawn.grid, drawn.tile(2, 0)], [level.grid, 1]);
  const world = new hs.World();
  world.setLevel(level);
  assert.equal(world.carve({ shape: hs.box(0, 0, 9, 9) }, [5]), 0);
  assert.equal(world.carve({ shape: hs.box(0, 0, 9, 9) }), 1);
  assert.deepEqual([world.tile(2, 0), world.level().fingerprint], [0, level.fingerprint]);
  world.setLevel(undefined);
  assert.equal(world.level(), undefined);
});

test('a batch finds what single queries do', () => {
  const { world, hero, foe } = duel();
  const filter = { except: [hero] };
  const ray = { from: [0, -20], to: [200, -20] };
  const collider = { shape: hs.circle(120, -20, 30) };
  const batches = [
    [world.findAtEach([[140, -20]], filter).toArray(), world.findAt(140, -20, 0, filter)],
    [world.findInEach([collider], filter).toArray(), world.findIn(collider, filter)],
    [world.findAlongEach([ray], filter).toArray(), world.findAlong(ray, filter)],
    [world.findFirstEach([ray], filter).toArray(), [world.findFirst(ray, filter)]],
    [world.findNearestEach([[0, 0]], filter).toArray(), [world.findNearest(0, 0, 0, filter)]],
  ];
  for (const [batch, single] of batches) {
    assert.deepEqual(batch, single);
    assert.deepEqual(single.map((found) => found.entity), [foe]);
  }
  assert.equal(world.findFirst(ray, { teams: [] }), undefined);
});

test("a snapshot goes into the game's own buffer", () => {
  const { world } = duel();
  const [hash, buffer] = [world.hash(), new Uint8Array(hs.snapshotBound(3, 1))];
  const snapshot = world.save(buffer);
  assert.deepEqual([snapshot.buffer === buffer.buffer, snapshot.length], [true, world.snapshotSize]);
  world.step();
  assert.notEqual(world.hash(), hash);
  world.restore(buffer.buffer);
  assert.equal(world.hash(), hash);
});
