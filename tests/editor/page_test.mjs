// Usage: node page_test.mjs HITSPARK chromium|firefox BROWSER
/* global document */
import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { User } from './browsers.mjs';
import { folder, read, run, sourceFolder, startEditor, write } from './program.mjs';

const [browserName, executable] = process.argv.slice(3);
let user;

async function open(...words) {
  const editor = await startEditor(...words);
  await user.visit(editor.address);
  return editor;
}

// The tick and the damage of the first hit, or null.
function duel(file, move, distance) {
  const { stdout, stderr } = run('duel', file, file, '--move', move, '--distance', String(distance), '--json');
  if (/^Miss\./m.test(stderr)) return null;
  const { tick, damage } = JSON.parse(stdout.split('\n')[0]);
  return [tick, damage];
}

const figure = async (name) => (await user.texts('#figures tr')).find((row) => row.startsWith(name));
const lines = (...all) => all.map((line) => `${line}\r\n`).join('');
const borHead = ['name <b>Caf\xE9</b>', 'health 50', 'type enemy', 'candamage enemy', 'anim idle', '\toffset 50 100',
  '\tdelay 9', '\tbbox 40 40 20 60', '\tframe none', 'anim attack1 # \x82\xA0', '\toffset 50 100', '\tdelay\t4',
  '\tbbox 40 40 20 60', '\tframe none'];
const borModel = lines(...borHead, '\tATTACK 60 50 20 10 7 # fist', '\tframe none', '\tframe none');

test('the browser starts', async () => {
  user = await User.open(browserName, executable, join(folder, 'profile'));
});

test('OpenBOR: an inherited box is resized in one frame', async () => {
  const editor = await open(write('bor.txt', borModel));
  assert.equal(duel('bor.txt', 'attack1', 45), null);
  await user.click('.row[data-name=attack1]');
  await user.drag([70, 55], [70, 55]);
  await user.drag([80, 60], [88, 62]);
  assert.equal(await figure('Range'), 'Range 38 30');
  await user.sees('#figures tr', /^Connects at x \S+ to 4[78] \S+ to (39|40)$/);
  await user.type('[name="attack damage"]', '12');
  await user.click('.frame:first-child');
  await user.type('[name=delay]', '3');
  assert.equal(await figure('Start-up'), 'Start-up 6 8');

  await user.press('Control+s');
  assert.deepEqual(await user.texts('#difference .removed'), ['− 12 delay 4', '− 15 ATTACK 60 50 20 10 7 # fist']);
  assert.equal(read('bor.txt'), borModel);
  await user.click('#confirm-save');
  assert.equal(read('bor.txt'), lines(...borHead, '\tATTACK 60 50 28 12 12 # fist', '\tdelay 4', '\tframe none',
    '\tATTACK 60 50 20 10 12', '\tframe none').replace('delay\t4', 'delay\t3'));
  assert.deepEqual(duel('bor.txt', 'attack1', 45), [6, 12]);
  await editor.stop();
});

test('M.U.G.E.N: a box is drawn in two elements, and a HitDef is changed', async () => {
  const head = ['[Begin Action 0]', 'Clsn2Default: 1', ' Clsn2[0] = -10,0,10,-60', '0,0,0,0,-1',
    '[Begin Action 200] ; \x83p', 'Clsn2Default: 1', ' Clsn2[0] = -10,0,10,-60', '200,0,0,0,4'];
  const states = (damage) => lines('[Statedef 200]', 'type = S', 'movetype = A', 'anim = 200', '[State 200]',
    'type = HitDef', 'trigger1 = Time = 0', `Damage=${damage} ;weak`, '[State 200]', 'type = ChangeState',
    'trigger1 = AnimTime = 0', 'value = 0');
  write('kid/kid.air', lines(...head, '200,1,0,0,2', '200,2,0,0,3'));
  write('kid/kid.cns', states(20));
  const editor = await open(write('kid/kid.def', lines('[Files]', 'anim = kid.air', 'cns = kid.cns', 'st = kid.cns')));
  await user.click('.row[data-name="200"]');
  await user.click('.frame:nth-child(2)');
  await user.click('.frame:nth-child(3)', 'Shift');
  await user.click('#draw-attack');
  await user.drag([5, -50], [35, -40]);
  assert.equal(await figure('Active'), 'Active 5 –');
  await user.type('[name="attack damage"]', '33');
  await user.click('.frame:nth-child(3)');
  await user.drag([0, -20], [4, -20]);
  await user.save();
  const fist = ['Clsn1: 1', '  Clsn1[0] = 5, -50, 35, -40'];
  assert.equal(read('kid/kid.air'),
    lines(...head, ...fist, '200,1,0,0,2', ...fist, 'Clsn2: 1', ' Clsn2[0] = -6, -60, 14, 0', '200,2,0,0,3'));
  assert.equal(read('kid/kid.cns'), states(33));
  assert.deepEqual([duel('kid/kid.def', '200', 45), duel('kid/kid.def', '200', 46)], [[4, 33], null]);
  await editor.stop();
});

test('native: keys, typing, copying and undoing, in a small window', async () => {
  const body = '{"role": "body", "box": [-10, -60, 10, 0]}';
  const model = (first, second) => `// Mine.\n{"hitspark": 1, "attacks": {"<i>": {"damage": 5}}, "animations": {
    "idle": {"frames": [{"zones": [${body}]}]},\n"<img src=x>": {"frames": [
      {"ticks": 2, "zones": [${first}]}, /* out */ {"ticks": 3, "zones": [${second}]},\n]}}}`;
  const fist = (x, radius) => `{"role": "attack", "attack": "<i>", "circle": [${x}, -40, ${radius}]}`;
  await user.browser.resize(760, 560);
  const editor = await open(write('own.hitspark.json', model(body, `${body}, ${fist(20, 5)}`)));
  await user.click('.row:last-child');
  assert.deepEqual(await user.texts('.row .name'), ['idle', '<img src=x>']);
  await user.press('[', 'ArrowRight', 'ArrowRight', 'Shift+ArrowRight', 'ArrowUp', 'Control+z');
  await user.type('[name=x]', 'far');
  await user.sees('#refusal', /x is a number/);
  await user.type('[name=x]', '30.5');
  await user.press('Control+c', 'Delete', ',', 'Control+v', 'Control+z', 'Control+y');
  await user.save();
  assert.equal(read('own.hitspark.json'), model(`${body}, ${fist(30.5, 6)}`, body));
  assert.deepEqual([46, 47].map((distance) => duel('own.hitspark.json', '<img src=x>', distance)), [[0, 5], null]);
  await user.browser.resize(1280, 800);
  await editor.stop();
});

test('a bare sheet becomes a model that duel plays', async () => {
  const editor = await open(write('hero.png', readFileSync(join(sourceFolder, 'examples/brawler/assets/hero.png'))));
  for (const [name, value] of [['cell-width', '112'], ['cell-height', '104'], ['origin-x', '52'], ['origin-y', '98']]) {
    await user.type(`[name=${name}]`, value, 'Tab');
  }
  await user.click('#add-run');
  await user.press(...'jab', 'Tab', '1', 'Tab', '2');
  await user.click('#create');
  await user.press('f');
  await user.click('.row[data-name=jab]');
  await user.press('.', '1');
  await user.drag([5, -55], [35, -45]);
  await user.save();
  const { animations } = JSON.parse(read('hero.hitspark.json'));
  assert.deepEqual(animations.jab.frames[1], {
    ticks: 6,
    sprite: { image: 'hero.png', source: [224, 0, 112, 104], at: [-52, -98] },
    zones: [{ role: 'attack', attack: 'jab', box: [5, -55, 35, -45] }],
  });
  // The library's own bounds of the same pixels.
  const cut = ['--frame-size', '112x104', '--origin', '52,98', '--pixel-zones', 'mask'];
  const [{ frames }] = Object.values(JSON.parse(run('convert', 'hero.png', '-o', '-', ...cut).stdout).animations);
  const { at: [left, top], rows } = frames[0].zones[0].mask;
  assert.deepEqual(animations.idle.frames[0].zones[0].box, [left, top, left + rows[0].length, top + rows.length]);
  assert.deepEqual([duel('hero.hitspark.json', 'jab', 40), duel('hero.hitspark.json', 'jab', 90)], [[6, 10], null]);
  await editor.stop();
});

test('each shape is drawn and reshaped', async () => {
  const sprite = { image: 'hero.png', source: [0, 0, 112, 104], at: [-52, -98] };
  const model = { hitspark: 1, animations: { idle: { frames: [{ sprite }] } } };
  const editor = await open(write('shapes.hitspark.json', JSON.stringify(model)));
  const draws = [
    [[-40, -60], [-30, -60], [-40, -70], [-40, -72]],
    [[-40, -30], [-40, -6], [-40, -6], [-36, -4]],
    [[30, -60], [50, -40], [50, -50], [54, -50]],
    [[0, -45], [4, -43], [2, -44], [5, -44]],
  ];
  for (const [from, to, handle, pulledTo] of draws) {
    await user.browser.evaluate(() => document.getElementById('shape').focus());
    await user.press('ArrowDown');
    await user.drag(from, to);
    await user.drag(handle, pulledTo);
  }
  await user.save();
  assert.deepEqual(JSON.parse(read('shapes.hitspark.json')).animations.idle.frames[0].zones, [
    { role: 'body', circle: [-40, -60, 12] },
    { role: 'body', capsule: [-40, -30, -36, -4, 4] },
    { role: 'body', polygon: [[40, -60], [54, -50], [40, -40], [30, -50]] },
    { role: 'body', mask: { at: [3, -45], rows: ['####', '####'] } },
  ]);
  await editor.stop();
});

test('a game opens on its roster, which leads to a move', async () => {
  write('game/data/models.txt', 'load a data/a.txt\nload b data/b.txt\n');
  write('game/data/a.txt', borModel);
  write('game/data/b.txt', borModel.replace(/name .*/, 'name b').replace('10 7', '10 30'));
  const editor = await open('game');
  const names = () => user.texts('#roster td:first-child');
  assert.deepEqual(await names(), ['<b>Café</b>', 'b']);
  for (let i = 0; i < 2; i++) await user.click('[data-column=damage]');
  assert.deepEqual(await names(), ['b', '<b>Café</b>']);
  await user.type('#roster-search', 'damage>9');
  assert.deepEqual(await names(), ['b']);
  await user.click('#roster td');
  await user.sees('#figures-title', /^attack1/);
  await user.type('[name="attack damage"]', '31');
  await user.click('#to-roster');
  await user.sees('#roster tr', /^b \(unsaved\) attack1 8 \S+ \S+ 31 /);
  await editor.stop();
});

test('nothing is lost', async () => {
  const withDelay = (delay) => borModel.replace('delay 9', `delay ${delay}`);
  let editor = await open(write('safe.txt', withDelay(9)));
  write('safe.txt', withDelay(10));
  await user.sees('[name=delay]', /^10$/);
  await user.type('[name=delay]', '11');
  await user.visit(editor.address);
  assert.deepEqual(await user.texts('[name=delay], #save-state'), ['Unsaved', '11']);

  await editor.stop('SIGKILL');
  await user.sees('#gone', /has stopped/);
  editor = await open('safe.txt');
  write('safe.txt', withDelay(12));
  await user.sees('#conflict', /safe.txt has changed on disk/);
  await user.click('#keep-mine');

  rmSync(join(folder, 'safe.txt'));
  mkdirSync(join(folder, 'safe.txt'));
  await user.save();
  await user.sees('#save-error', /^Not saved: .*safe.txt: cannot write the file/);
  await user.click('#cancel-save');
  rmSync(join(folder, 'safe.txt'), { recursive: true });
  await user.save();
  assert.equal(read('safe.txt'), withDelay(11));
  await editor.stop();
});

test('the browser closes', () => user.browser.close());
