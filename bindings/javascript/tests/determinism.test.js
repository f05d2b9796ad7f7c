import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import * as hs from 'hitspark';
import { Arena } from './fight/arena.js';
import { fightHash, playOn, ticks } from './fight/play.js';
import { inCheckout, pinnedHash } from './support.js';

await hs.init();

test('the pinned fight reaches the pinned hash', () => {
  assert.equal(fightHash(), pinnedHash());
});

test('a snapshot that C++ wrote has the same bytes, and the fight goes on from it', () => {
  execFileSync(inCheckout('build/native/linux/determinism'), ['save', 'fight.snapshot']);
  const snapshot = readFileSync('fight.snapshot');

  const own = new Arena('standard');
  while (own.world.tick < ticks / 2) own.step();
  assert.deepEqual(own.world.save(), new Uint8Array(snapshot));

  const restored = new Arena('standard');
  restored.world.restore(snapshot);
  assert.deepEqual(playOn(restored), playOn(own));
});
