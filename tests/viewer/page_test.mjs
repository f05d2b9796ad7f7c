// Usage: node page_test.mjs HITSPARK CHROMIUM
/* global document */
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';

import { Browser } from './browser.mjs';

const [program, chromium] = process.argv.slice(2);
const folder = mkdtempSync(join(tmpdir(), 'hitspark-viewer-'));
const colours = { attack: [0xff, 0x5a, 0x64], hit: [0xff, 0xc8, 0x57], sprite: [0, 0xff, 0], costume: [0, 0, 0xff] };
colours.solid = [0xa3, 0x9b, 0x8b];
let browser;
let pages = 0;

const body = { role: 'body', box: [-10, -40, 10, 0], depth: [-4, 4] };
const fist = { role: 'attack', attack: 'jab', box: [10, -30, 40, -20], depth: [-6, 6] };
const sprite = { image: 'green.gif', at: [-30, -10] };
const fighter = {
  hitspark: 1,
  health: 20,
  attacks: { jab: { damage: 12, hit_sound: 'thud', max_targets: 1 } },
  animations: {
    idle: { loop: true, frames: [{ ticks: 5, zones: [body], sprite }] },
    jab: { frames: [[3, body], [2, body, fist], [0], [4, body]].map(([ticks, ...zones]) => ({ ticks, zones })) },
    shapes: { frames: [{ ticks: 1, zones: [
      { role: 'guard', circle: [0, -20, 8] },
      { role: 'sensor', capsule: [-9, -9, 9, -30, 4] },
      { role: 'push', polygon: [[0, 0], [9, -9], [-9, -9]] },
      { role: 'attack', attack: 'jab', mask: { at: [20, -9], rows: ['#.#', '###'] } },
    ] }] },
  },
};

function write(name, value) {
  writeFileSync(join(folder, name), Buffer.isBuffer(value) ? value : JSON.stringify(value));
  return name;
}

const run = (...words) => spawnSync(resolve(program), words, { cwd: folder, encoding: 'utf8' });

async function open(...words) {
  const page = join(folder, `page${++pages}.html`);
  const { status, stderr } = run('view', ...words, '-o', page);
  assert.equal(status, 0, stderr);
  await browser.load(page);
  return page;
}

const texts = (selector) =>
  browser.evaluate((it) => [...document.querySelectorAll(it)].map((node) => node.innerText), selector);
const text = async (selector) => (await texts(selector)).join('\n').replace(/\s+/g, ' ');
const tick = async () => Number(/tick (\d+)/.exec(await text('#position'))[1]);

// The middle of the pixels of exactly that colour, as a share of the canvas's width; null if there are none.
const whereIs = (colour, id = 'side') => browser.evaluate(([red, green, blue], name) => {
  const shown = document.getElementById(name);
  const copy = Object.assign(document.createElement('canvas'), { width: shown.width, height: shown.height });
  const context = copy.getContext('2d');
  context.drawImage(shown, 0, 0);
  const { data, width } = context.getImageData(0, 0, copy.width, copy.height);
  let [sum, count] = [0, 0];
  for (let i = 0; i < data.length; i += 4) {
    if (data[i] !== red || data[i + 1] !== green || data[i + 2] !== blue) continue;
    sum += (i / 4) % width;
    count++;
  }
  return count === 0 ? null : sum / count / width;
}, colours[colour], id);

async function eventually(holds) {
  for (let tries = 0; !(await holds()); tries++) {
    assert.ok(tries < 400, `never came true: ${holds}`);
    await sleep(50);
  }
}

const checks = {
  async 'a level is drawn alone, and under a scene'() {
    const solids = [{ circle: [8, 8, 4], one_way: true }];
    const level = { tile_size: [16, 16], rows: ['......##', '......##'], solids };
    await open(write('level.json', { hitspark_level: 1, ...level }));
    assert.equal(await text('#about'), 'level');
    assert.ok(await whereIs('solid') > 0.6);
    const entities = [{ name: 'a', model: 'fighter', at: [200, 0] }];
    const models = { fighter: 'fighter.json' };
    await open(write('walled.json', { hitspark: 1, level: 'level.json', models, entities }));
    assert.ok(await whereIs('solid') < 0.6);
  },

  async 'a move has its timeline, data and zones'() {
    await open('fighter.json');
    assert.deepEqual(await texts('.row .name'), ['idle', 'jab', 'shapes']);
    assert.equal(await text('#position'), 'tick 3 · frame 1 · active');
    assert.match(await text('#details'), /3 start-up 2 active 4 recovery .*Reach 40 px.*Damage 12.*Hit sound thud/);
    assert.ok(await whereIs('attack') > 0.5);
    assert.ok(await whereIs('attack', 'top') > 0.5);
    await browser.press('f');
    assert.ok(await whereIs('attack') < 0.5);
    assert.match(await text('#details'), /attack box −40, −30, −10, −20/);
    await browser.click('#flip');
    assert.ok(await whereIs('attack') > 0.5);
    await browser.press('1');
    assert.equal(await whereIs('attack'), null);
    await browser.click('#legend button');
    await browser.press('ArrowLeft');
    assert.equal(await text('#position'), 'tick 2 · frame 0 · start-up');
    assert.equal(await whereIs('attack'), null);
  },

  async 'steps, seeks and plays by mouse and keys'() {
    await open('fighter.json');
    await browser.press('Shift+ArrowRight');
    assert.equal(await text('#position'), 'tick 5 · frame 2 · never played');
    await browser.click('#leap');
    await browser.click('#step');
    assert.equal(await text('#position'), 'tick 6 · frame 3 · recovery');
    await browser.click('#timeline', 0.5);
    assert.equal(await tick(), 4);
    await browser.press('End');
    assert.equal(await tick(), 8);
    await browser.press('Home', ' ');
    await eventually(async () => await tick() > 0);
    await browser.click('#play');
    const paused = await tick();
    await sleep(150);
    assert.deepEqual([await tick(), await text('#play')], [paused, 'Play']);
    await browser.press(' ');
    assert.equal(await text('#play'), 'Pause');
    await browser.press('?');
    assert.match(await text('dialog[open]'), /Play or pause/);
  },

  async 'finds moves, and draws every shape and the sprite'() {
    await open('fighter.json');
    await browser.press('/', 'S', 'h', 'Enter');
    assert.deepEqual([await text('#count'), await text('#details h2')], ['1 of 3 moves', 'shapes']);
    assert.match(await text('#details'), /guard circle .*sensor capsule .*push polygon .*attack mask 20, −9, 23, −7/);
    assert.ok(await whereIs('attack') > 0.5);
    await browser.press('/', 'Escape', 'ArrowUp');
    assert.equal(await text('#details h2'), 'jab');
    await browser.click('.row');
    await eventually(async () => await whereIs('sprite') !== null);
    assert.ok(await whereIs('sprite') < 0.5);
    await browser.click('#attacks-only');
    assert.deepEqual(await texts('.row .name'), ['jab', 'shapes']);
  },

  async 'the map agrees with duel at its edges'() {
    const duelHits = (...words) =>
      run('duel', 'fighter.json', 'fighter.json', '--move', 'jab', '--json', ...words).stdout.includes('"hit"');
    const agrees = async (verdict) => {
      const [x, y, z] = /Standing at (\S+), (\S+), (\S+)/.exec(await text('#details')).slice(1)
        .map((number) => Number(number.replace('−', '-')));
      assert.equal(await text('#verdict'), verdict, `${[x, y, z]}`);
      assert.equal(duelHits(`--distance=${x}`, `--target-height=${-y}`, `--depth=${z}`), verdict !== 'Misses');
      return [x, y, z];
    };
    await open('fighter.json', '--against', 'fighter.json');
    assert.match(await text('#details'), /In range at y = 0 0 to 50/);
    assert.deepEqual(await agrees('Connects on tick 3'), [50, 0, 0]);
    await browser.press('d');
    await agrees('Misses');
    await browser.press('a', ...'w'.repeat(30));
    assert.deepEqual(await agrees('Connects on tick 3'), [50, -30, 0]);
    await browser.press('w');
    await agrees('Misses');
    await browser.click('#top');
    const [, , depth] = await agrees('Connects on tick 3');
    await browser.press(...'s'.repeat(10 - depth));
    assert.equal((await agrees('Connects on tick 3'))[2], 10);
    await browser.press('s');
    await agrees('Misses');
  },

  async 'a scene is replayed with its events'() {
    const scene = write('scene.json', {
      hitspark: 1, ticks: 120, models: { fighter: 'fighter.json' },
      entities: [
        { name: 'ann', model: 'fighter', team: 1, at: [0, 0, 0], animation: 'jab' },
        { name: 'bob', model: 'fighter', team: 2, at: [45, 0, 0], facing: 'left' },
      ],
      script: [{ tick: 60, entity: 'ann', animation: 'jab' }],
    });
    await open(scene);
    assert.deepEqual(await texts('.row .tag'), ['3', '63', '63']);
    assert.equal(await whereIs('hit'), null);
    await browser.press('Shift+ArrowRight');
    assert.match(await text('#details'), /Tick 3 ann hits bob at \(37.5, -25, 0\).*jab, frame 1.*Health 8 of 20/);
    assert.ok(await whereIs('hit') > 0.5);
    await browser.click('.row:last-child');
    assert.match(await text('#details'), /Tick 63 .*ann kills bob/);
    await browser.press('End', 'ArrowLeft', ' ');
    await eventually(async () => await text('#play') === 'Play');
    assert.equal(await tick(), 119);

    await open(scene, '--from-tick', '50');
    assert.deepEqual([await tick(), await text('#count')], [50, '2 events']);
  },

  async 'a crowded scene is cut down, and says so'() {
    const members = Array.from({ length: 20100 }, (_, i) => ({ at: [i % 100 * 5, Math.floor(i / 100) * 5, 0] }));
    const dot = { animations: { idle: { frames: [{ ticks: 1, zones: [{ role: 'attack', circle: [0, 0, 2] }] }] } } };
    await open(write('crowd.json', {
      hitspark: 1, ticks: 2, models: { dot }, entities: [{ name: 'rain', model: 'dot', team: 1, crowd: members }],
    }));
    assert.match(await text('#remarks'), /Only 20000/);
    await eventually(async () => await whereIs('attack') !== null);
    await browser.press('ArrowRight', 'ArrowDown', 'Shift+ArrowLeft');
    assert.equal(await tick(), 0);
  },

  async 'crowd members and turned entities have their sprites, wherever the replay has got to'() {
    const models = { fighter: { animations: { idle: fighter.animations.idle } } };
    const still = { model: 'fighter', team: 1, at: [0, 0, 0] };
    const show = (entity) => open(write('sprites.json', {
      hitspark: 1, ticks: 40, models, entities: [{ ...still, ...entity }],
    }));
    const spriteAt = async () => {
      await eventually(async () => await whereIs('sprite') !== null);
      return whereIs('sprite');
    };
    await show({ scale: 2 });
    assert.ok(await spriteAt() < 0.5);
    await show({ angle: 180 });
    assert.ok(await spriteAt() > 0.5);
    for (const count of [2, 400]) {
      await show({ crowd: Array.from({ length: count }, () => ({ at: [0, 0, 0] })) });
      assert.ok(await spriteAt() < 0.5);
    }

    await show({ velocity: [0.25, 0, 0] });
    await browser.press('End');
    assert.match(await text('#details'), /At 9.75, 0, 0/);
    await browser.press('ArrowLeft');
    assert.match(await text('#details'), /At 9.5, 0, 0/);
  },

  async 'a M.U.G.E.N character is drawn in its palette'() {
    await open(resolve(process.argv[1], '../../mugen/boxer/boxer.def'));
    await browser.press('1', '2', '3', '4');
    await eventually(async () => await whereIs('costume') !== null);
  },

  async 'names stay text'() {
    const name = '</script><img src=x onerror=alert(1)><!-- {{data}} \u2028"';
    const frames = [{ ticks: 1, zones: [body, { ...fist, attack: name }] }];
    const model = { hitspark: 1, attacks: { [name]: { hit_sound: name } }, animations: { [name]: { frames } } };
    const file = write('<b onclick=alert(2)>.json', model);
    const entities = [{ name, model: name, team: 1 }, { name: 'other', model: name, team: 2, at: [30, 0, 0] }];
    const scene = write('names.json', { hitspark: 1, ticks: 1, models: { [name]: file }, entities });
    for (const words of [[file, '--against', file], [scene]]) {
      await open(...words);
      assert.equal(await text('h1'), words[0]);
      for (const part of ['#list', '#details']) assert.match(await text(part), /<\/script><img src=x onerror=alert/);
      assert.deepEqual(await texts('img, h1 *, #details b[onclick]'), []);
    }
  },

  async 'a long list keeps few rows in the page'() {
    const animations = Object.fromEntries(Array.from({ length: 750 }, (_, i) => [`m${i}`, fighter.animations.jab]));
    await open(write('many.json', { ...fighter, animations }));
    assert.equal(await text('#count'), '750 moves');
    assert.ok((await texts('.row')).length < 60);
    await browser.press('/', '7', '4', '9', 'Enter');
    assert.equal(await text('[aria-selected=true] .name'), 'm749');
  },

  async 'bad input writes no page'() {
    const before = readFileSync(join(folder, 'green.gif'));
    for (const [status, message, ...words] of [
      [1, /^absent\.json: /, 'absent.json', '-o', 'none.html'],
      [1, /^absent\.json: /, 'fighter.json', '--against', 'absent.json', '-o', 'none.html'],
      [1, /no tick 500/, 'scene.json', '--from-tick', '500', '-o', 'none.html'],
      [2, /is a scene/, 'scene.json', '--against', 'fighter.json', '-o', 'none.html'],
      [1, /^fighter\.json: /, 'scene.json', '-o', 'fighter.json'],
      [1, /^green\.gif: /, 'fighter.json', '-o', 'green.gif'],
    ]) {
      const outcome = run('view', ...words);
      assert.equal(outcome.status, status, outcome.stderr);
      assert.match(outcome.stderr, message);
    }
    assert.ok(!existsSync(join(folder, 'none.html')));
    assert.deepEqual(readFileSync(join(folder, 'green.gif')), before);
  },

  async 'a damaged sprite is left out, and named'() {
    write('broken.png', Buffer.from('\x89PNG and no more', 'latin1'));
    const frames = [{ ticks: 1, zones: [], sprite: { image: 'broken.png', at: [0, 0] } }];
    const page = await open(write('broken.json', { hitspark: 1, animations: { idle: { frames } } }));
    assert.match(await text('#remarks'), /"broken.png" is not shown/);
    assert.ok(statSync(page).size < 100000);
  },
};

test('the viewer', async (suite) => {
  write('fighter.json', fighter);
  // One green pixel.
  write('green.gif', Buffer.from('4749463839610100010080000000ff000000002c00000000010001000002024401003b', 'hex'));
  browser = await Browser.open(chromium, join(folder, 'profile'));
  try {
    for (const [name, check] of Object.entries(checks)) {
      await suite.test(name, async () => {
        await check();
        assert.deepEqual(browser.problems.splice(0), []);
      });
    }
  } finally {
    await browser.close();
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
});
