import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import * as hs from 'hitspark';
import { init, readLevel, readModel, writeLevel, writeModel } from 'hitspark/formats';
import { fightHash } from './fight/play.js';
import { fighter, inCheckout, pinnedHash, readText } from './support.js';

await init();
await hs.init();

const picture = readFileSync(inCheckout('examples/shooter/assets/boss.png'));

test('a model that was read works in a world from the other entry point', () => {
  const world = new hs.World();
  const model = world.add(readModel(writeModel(fighter()), 'fighter.hitspark.json'));
  world.spawn({ model, team: 1, animation: 'jab' });
  world.spawn({ model, team: 2, position: [40, 0] });
  assert.equal(world.step().at(0).sound, 'thüd');
});

test('a picture becomes a mask or a level', () => {
  const model = readModel(picture, 'boss.png', { imageRole: 'guard', origin: [0, 0] });
  const [{ role, shape: { mask } }] = model.zones(0, 0);
  const level = readLevel(Uint8Array.from(picture).buffer, 'boss.png');
  const { left, top, width, height } = mask.bounds;
  const row = height >> 1;
  const solid = Array.from({ length: width }, (_, column) => mask.solid(left + column, top + row));
  assert.deepEqual([role, solid.includes(true)], ['guard', true]);
  assert.deepEqual(solid, solid.map((_, column) => level.tile(left + column, top + row) === 1));
  model.dispose();
  assert.throws(() => mask.bounds, /the model has been disposed/);
});

test('M.U.G.E.N and OpenBOR text is read', () => {
  const air = readModel('[Begin Action 0]\nClsn2: 1\nClsn2[0] = -5,-9,5,0\n0,0,0,0,7\n', 'hero.air');
  assert.deepEqual([air.frameTicks(0, 0), air.zones(0, 0)[0].shape], [7, hs.box(-5, -9, 5, 0)]);
  const bor = readModel('name Hero\nhealth 50\nanim idle\nbbox 0 0 10 20\nframe data/a.png\n', 'hero.txt');
  assert.deepEqual([bor.info.name, bor.info.health], ['Hero', 50]);
});

test('a level survives writing, and a Tiled map is read', () => {
  const yard = readLevel(readText('tests/fixtures/level1/yard.level.json'), 'yard.level.json');
  assert.equal(readLevel(writeLevel(yard), 'again.level.json').fingerprint, yard.fingerprint);
  const map = `<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">
    <tileset firstgid="1" tilewidth="8" tileheight="8" tilecount="1"/>
    <layer name="rock" width="2" height="1"><data encoding="csv">0,1</data></layer></map>`;
  const cave = readLevel(map, 'cave.tmx', { solidLayers: ['rock'] });
  assert.deepEqual([cave.tile(0, 0), cave.tile(1, 0), cave.notes], [0, 1, []]);
});

test('an error names the file and the line', () => {
  assert.throws(() => readModel('{\n\n?', 'bad.json'), { code: 'badFile', file: 'bad.json', line: 3 });
  assert.throws(() => readModel(picture.subarray(0, 200), 'cut.png'), { code: 'badFile', file: 'cut.png' });
  assert.throws(() => readModel('['.repeat(100_000), 'deep.json'), { code: 'badFile' });
  assert.throws(() => readModel(5, 'five'), TypeError);
});

test('a file that needs another is refused by the library', () => {
  const map = '<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">'
    + '<tileset firstgid="1" source="rock.tsx"/></map>';
  assert.throws(() => readLevel(map, 'cave.tmx'), { name: 'HitsparkError', message: /rock\.tsx/ });
});

test('the larger module reaches the pinned hash too', () => {
  assert.equal(fightHash(), pinnedHash());
});
