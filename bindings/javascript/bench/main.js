// Times a tick from the game's typed arrays to its own array of pairs. A pilot picks each contender's best
// variant for each pass. Then they take turns on every tick, and must all find the same pairs.
import assert from 'node:assert/strict';
import { contenders } from './contenders.js';
import { Pairs, scenes } from './scenes.js';

const goal = 5;
const pairs = new Pairs();
const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];

/** Each variant's median microseconds on a pass, and the checksum of the first tick. */
function race(scene, passIndex, variants, ticks) {
  const pass = scene.make()[passIndex];
  const runners = variants.map(([name, start]) => ({ name, run: start(pass), times: [] }));
  const checksums = [];
  // Node compiles JavaScript and WebAssembly in tiers, over a few hundred calls.
  const warmUp = ticks;
  for (let tick = 1; tick <= warmUp + ticks; tick++) {
    pass.attacks.move(tick);
    pass.bodies.move(tick);
    for (const { name, run, times } of runners) {
      pairs.length = 0;
      const start = performance.now();
      run(pairs);
      if (tick > warmUp) times.push((performance.now() - start) * 1000);
      const checksum = pairs.checksum(passIndex);
      assert.equal(checksum, checksums[tick] ??= checksum, `${name} finds other pairs on tick ${tick}`);
    }
  }
  return { times: runners.map(({ times }) => median(times)), firstTick: checksums[1] };
}

function bestVariant(scene, passIndex, variants) {
  const { times } = race(scene, passIndex, variants, scene.ticks / 4);
  return variants[times.indexOf(Math.min(...times))];
}

const table = {};
for (const [name, scene] of Object.entries(scenes)) {
  const results = scene.make().map((_, passIndex) => {
    const best = Object.values(contenders).map((variants) => bestVariant(scene, passIndex, variants));
    console.log(`${name}, pass ${passIndex}: flatbush with ${best[1][0]}; check2d ${best[2][0]}`);
    return race(scene, passIndex, best, scene.ticks);
  });
  const firstTick = BigInt.asUintN(64, results.reduce((sum, result) => sum + result.firstTick, 0n));
  assert.equal(firstTick, scene.firstTick, `${name} is not the scene of bench/scene.cpp`);

  const [hitspark, flatbush, check2d] = [0, 1, 2].map((i) => results.reduce((sum, { times }) => sum + times[i], 0));
  table[name] = {
    'hitspark, µs': Math.round(hitspark),
    'flatbush, µs': Math.round(flatbush),
    'check2d, µs': Math.round(check2d),
    'times as fast': Number((Math.min(flatbush, check2d) / hitspark).toFixed(1)),
    goal,
  };
}
console.table(table);
