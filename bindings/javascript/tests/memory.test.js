// Garbage, leaks, and WebAssembly's memory growing.
import assert from 'node:assert/strict';
import { mock, test } from 'node:test';
import { setImmediate } from 'node:timers/promises';
import { GCProfiler, getHeapStatistics } from 'node:v8';
import * as hs from 'hitspark';
import { body, crowdAt, duel } from './support.js';

const instantiate = mock.method(WebAssembly, 'instantiate');
await hs.init();
const { memory } = (await instantiate.mock.calls[0].result).exports;

const memorySize = () => memory.buffer.byteLength;
const megabyte = 2 ** 20;

/** The bytes that a call allocates on JavaScript's heap, counting those that are collected meanwhile. */
function garbageOf(call) {
  const profiler = new GCProfiler();
  profiler.start();
  const before = getHeapStatistics().used_heap_size;
  call();
  const grown = getHeapStatistics().used_heap_size - before;
  return profiler.stop().statistics.reduce(
    (sum, { beforeGC, afterGC }) => sum + beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize,
    grown,
  );
}

test('reading events makes no garbage for each', async () => {
  const count = 20_000;
  const { world, swarm } = duel();
  const model = world.add(new hs.Model({ zones: [body] }));
  // An old slot, whose ids no longer fit a small integer.
  for (let generation = 0; generation < 300; generation++) {
    world.remove(world.spawn({ model }));
    world.step();
  }
  const target = world.spawn({ model, team: 2, position: [500, 0] });
  const crowd = crowdAt(500.5, -20, count);
  const sums = new Float64Array(2);
  function read(events) {
    for (const event of events) {
      if (event.kind !== 'hit' || event.target !== target) continue;
      sums[0] += event.damage;
      sums[1] += event.point.x;
    }
  }
  const tick = (use) => garbageOf(() => {
    world.setCrowd(swarm, crowd);
    use(world.step());
  });

  // Until the loop has been compiled, the engine boxes each fraction, as it would the game's own.
  let [ticks, garbage] = [0, Infinity];
  for (; ticks < 200 && garbage >= count; ticks++) {
    garbage = tick(read);
    await setImmediate();
  }
  assert.ok(garbage < count, `${garbage / count} bytes for each event`);
  assert.deepEqual(sums, Float64Array.of(ticks * count, ticks * count * 500.5));
  assert.ok(tick((events) => events.toArray()) > 100 * count, 'the measure sees garbage where there is some');
});

test('views and crowds outlast the growth of the memory', () => {
  const { world, swarm } = duel();
  const event = world.step().at(0);
  world.setCrowd(swarm, crowdAt(140, -20));
  const before = memorySize();
  world.save(new Uint8Array(before));
  assert.ok(memorySize() > before);
  assert.deepEqual([event.damage, event.point.x], [8, 135]);
  assert.equal(world.step().at(0).attacker, swarm);
});

test('calls, refused calls and disposed worlds leave nothing behind', () => {
  const crowd = crowdAt(0, 500, megabyte / 8);
  const before = memorySize();
  for (let i = 0; i < 2 * before / megabyte; i++) {
    const { world, hero, swarm } = duel();
    assert.throws(() => world.setCrowd(hero, crowd), hs.HitsparkError);
    world.setCrowd(swarm, crowd);
    world.setCrowd(swarm, crowd);
    world.dispose();
  }
  assert.equal(memorySize(), before);
});

test('the collector frees a world that was not disposed', async () => {
  const crowd = crowdAt(0, 500, megabyte / 2);
  const before = memorySize();
  for (let i = 0; i < before / megabyte / 2; i++) {
    const { world, swarm } = duel();
    world.setCrowd(swarm, crowd);
    globalThis.gc();
    await setImmediate();
  }
  assert.equal(memorySize(), before);
});
