import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as hs from 'hitspark';
import { body, bullet, crowdAt, duel, fighter } from './support.js';

assert.throws(() => new hs.World(), /await init\(\) first/);
await hs.init();

const keptTooLong = { name: 'TypeError', message: /kept after/ };

test('a stale id is refused, however often its slot is used again', () => {
  const { world, model, foe } = duel();
  let heir = foe;
  for (let generation = 0; generation < 300; generation++) {
    world.remove(heir);
    world.step();
    heir = world.spawn({ model, team: 2, position: [140, 0] });
    assert.throws(() => world.move(foe, 0, 0), { name: 'HitsparkError', code: 'staleId' });
  }
  assert.deepEqual([hs.entitySlot(heir), heir > 2 ** 32], [hs.entitySlot(foe), true]);
  assert.deepEqual([world.alive(foe), world.get(foe), world.alive(heir)], [false, undefined, true]);
  world.kill(heir);
  assert.equal(world.step().at(0).target, heir);
});

test('a disposed object is refused, and what was made with it goes on', () => {
  const { world, hero, swarm } = duel();
  const model = fighter();
  const id = world.add(model);
  model[Symbol.dispose]();
  assert.throws(() => world.add(model), { name: 'TypeError', message: 'the model has been disposed' });
  assert.equal(world.get(world.spawn({ model: id })).health, 100);

  const events = world.step();
  const event = events.at(0);
  world.setCrowd(swarm, crowdAt(0, 0));
  world.dispose();
  world.dispose();
  for (const use of [() => world.step(), () => world.move(hero, 0, 0), () => event.damage, () => [...events]]) {
    assert.throws(use, { name: 'TypeError', message: 'the world has been disposed' });
  }
});

test('an array that is too short, or of the wrong kind, is refused', () => {
  const { world, hero, swarm } = duel();
  const crowd = crowdAt(0, 0, 2);
  assert.throws(() => world.setCrowd(swarm, { ...crowd, count: 3 }), /RangeError: x holds 2 values, but count is 3/);
  assert.throws(() => world.setCrowd(swarm, { ...crowd, y: [0, 0] }), /y is .*Float32Array, Float64Array/);
  assert.throws(() => world.setCrowd(swarm, { ...crowd, frame: crowd.x }), /frame is .*Uint8Array/);
  assert.throws(() => world.update([hero], crowd), new RangeError('count is 2, for 1 entities'));
  assert.throws(() => new hs.Mask({ alpha: new Uint8Array(3), width: 2, height: 2 }), /holds 3 bytes, but needs 4/);
  assert.throws(() => world.save(new Uint8Array(8)), { code: 'bufferTooSmall' });
  assert.throws(() => world.restore(world.save().subarray(0, 40)), { code: 'badSnapshot' });
  structuredClone(crowd.x.buffer, { transfer: [crowd.x.buffer] });
  assert.throws(() => world.setCrowd(swarm, crowd), /x holds 0 values/);
});

test('a view is refused after its step, and its copy is not', () => {
  const { world } = duel();
  const proposal = world.beginStep().at(0);
  const events = world.finishStep();
  assert.throws(() => { proposal.damage = 1; }, keptTooLong);
  const event = events.at(0);
  const [point, surface, copy] = [event.point, event.surface, event.copy()];
  world.step();
  const uses = [() => event.kind, () => point.x, () => surface.tile, () => events.at(0), () => events.column('time')];
  for (const use of uses) assert.throws(use, keptTooLong);
  assert.equal(copy.damage, 8);
});

test("a loop's view is refused after its loop", () => {
  const events = duel().world.step();
  const [taken] = events;
  assert.throws(() => taken.kind, keptTooLong);
  assert.throws(() => [...events][0].kind, keptTooLong);
});

test('pairs and finds are refused after the next call', () => {
  const detector = new hs.Detector();
  const sides = [{ model: bullet(), crowd: crowdAt(0, 0) }, { model: fighter(), crowd: crowdAt(0, 0) }];
  const pair = detector.detect(...sides).at(0);
  detector.detect(...sides);
  assert.throws(() => pair.target, keptTooLong);

  const { world } = duel();
  const found = world.findAtEach([[100, -20]]).at(0);
  world.findAt(140, -20);
  assert.equal(found.point.x, 100);
  world.findAtEach([]);
  assert.throws(() => found.entity, keptTooLong);
});

test('a wrong argument is named, and changes nothing', () => {
  const { world, model, hero } = duel();
  const hash = world.hash();
  const cases = [
    [() => world.move(hero, '5', 0), TypeError, "x is '5', and must be a number"],
    [() => world.move(hero, NaN, 0), hs.HitsparkError, 'position'],
    [() => world.move(undefined, 0, 0), TypeError, 'entity is undefined'],
    [() => world.kill(hero + 0.5), RangeError, 'must be a whole number'],
    [() => world.setHealth(hero, 2 ** 32 + 1), RangeError, 'health is 4294967297'],
    [() => world.setUser(hero, 2 ** 53), RangeError, 'user is 9007199254740992'],
    [() => world.setState(hero, 'blocking'), TypeError, 'on is undefined'],
    [() => world.setFacing(hero, 'up'), TypeError, "facing is 'up', and must be one of right, left"],
    [() => world.setHits(hero, [64]), RangeError, 'from 0 to 63'],
    [() => world.play(hero, 'idle\0'), TypeError, 'no zero'],
    [() => world.spawn({ model, postion: [0, 0] }), TypeError, 'has no field postion'],
    [() => world.spawn({ model, position: [1] }), TypeError, 'position is'],
    [() => world.spawn({ model, position: { x: 1 } }), TypeError, 'position.y is undefined'],
    [() => world.spawn({ model: fighter() }), TypeError, 'model is'],
    [() => world.add(world), TypeError, 'must be a model'],
    [() => world.findAt(0, 0, { teams: [1] }), TypeError, 'z is'],
    [() => new hs.World({ tickRate: 0 }), RangeError, 'tickRate is 0'],
    [() => new hs.Model({ zones: [body, {}] }), TypeError, 'zones[1]: shape is undefined'],
    [() => new hs.Model({ zones: [{ shape: hs.circle(0, 0, -1) }] }), hs.HitsparkError, 'radius'],
    [() => new hs.Mask({ width: 1, height: 1 }), TypeError, 'either alpha or rgba'],
  ];
  for (const [call, kind, words] of cases) {
    assert.throws(call, (error) => error instanceof kind && error.message.includes(words), String(call));
  }
  assert.equal(world.hash(), hash);
});

test('a misspelt or read-only edit is refused', () => {
  const hit = duel().world.beginStep().at(0);
  assert.throws(() => { hit.damge = 0; }, TypeError);
  assert.throws(() => { hit.target = 0; }, TypeError);
  assert.throws(() => { hit.damage = 0.5; }, RangeError);
  assert.throws(() => { hit.attack.damage = 0; }, TypeError);
});
