// The tests run in a folder that holds only the installed package. HITSPARK_ROOT is the checkout.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as hs from 'hitspark';

export const inCheckout = (path) => join(process.env.HITSPARK_ROOT, path);
export const readText = (path) => readFileSync(inCheckout(path), 'utf8');

/** What the README says that its example prints. */
export const minimalOutput = () => readText('README.md').match(/`(tick \d+: .*?)`/)[1];

export const body = { role: 'body', shape: hs.box(-10, -80, 10, 0) };
export const fist = { role: 'attack', attack: 'jab', shape: hs.box(10, -70, 40, -60), user: 7 };

export const fighter = (damage = 8) => new hs.Model({
  name: 'fighter',
  health: 100,
  attacks: [{ name: 'jab', damage, hitSound: 'thüd', user: -5 }],
  animations: [
    { name: 'idle', frames: [{ zones: [body] }] },
    { name: 'jab', frames: [{ ticks: 2, zones: [body, fist] }, { ticks: hs.FOREVER, zones: [body] }] },
  ],
});

export const bullet = () =>
  new hs.Model({ attacks: [{ damage: 1 }], zones: [{ role: 'attack', shape: hs.circle(0, 0, 3) }] });

/** A hero whose jab lands on the foe in the next step, and a crowd of the hero's team. */
export function duel() {
  const world = new hs.World();
  const model = world.add(fighter());
  const hero = world.spawn({ model, team: 1, position: [100, 0], animation: 'jab' });
  const foe = world.spawn({ model, team: 2, position: [140, 0], facing: 'left' });
  const swarm = world.spawn({ model: world.add(bullet()), team: 1, crowd: true });
  return { world, model, hero, foe, swarm };
}

export const crowdAt = (x, y, count = 1) =>
  ({ count, x: new Float32Array(count).fill(x), y: new Float32Array(count).fill(y) });

export const pinnedHash = () => BigInt(readText('tests/determinism/main.cpp').match(/pinned_hash = (0x\w+)/)[1]);
