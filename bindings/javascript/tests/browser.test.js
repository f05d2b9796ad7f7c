// The installed package in Chromium, served on the loopback interface. Set CHROMIUM to use another browser.
import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { cpSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { after, test } from 'node:test';
import { inCheckout, minimalOutput, pinnedHash } from './support.js';

const tools = createRequire(inCheckout('bindings/javascript/'));
const vite = await import(tools.resolve('vite'));
const browser = await tools('playwright-core').chromium.launch({
  executablePath: process.env.CHROMIUM ?? execSync('command -v chromium', { encoding: 'utf8' }).trim(),
  args: ['--disable-gpu', '--disable-quic'],
});
after(() => browser.close());

const loopback = { host: '127.0.0.1', port: 0 };
const config = (root, more) => ({ root, logLevel: 'error', server: loopback, preview: loopback, ...more });

/** Opens a server's page. The test fails if the page throws or logs an error. */
async function visit(t, server, path = '') {
  const page = await browser.newPage({ viewport: { width: 960, height: 600 } });
  page.setDefaultTimeout(120_000);
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  t.after(async () => {
    await page.close();
    await server.close();
    assert.deepEqual(errors, []);
  });
  await page.goto(server.resolvedUrls.local[0] + path);
  return page;
}

/** Writes a page that runs the minimal example, and shows what it prints. */
function writeMinimalPage(folder, head = '') {
  cpSync(inCheckout('examples/minimal/minimal.mjs'), `${folder}/minimal.mjs`);
  writeFileSync(`${folder}/index.html`, `<!doctype html><link rel="icon" href="data:,">${head}<output></output>
    <script>console.log = (text) => document.querySelector('output').append(text);</script>
    <script type="module" src="./minimal.mjs"></script>`);
}

const printed = (page) => page.locator('output:not(:empty)').textContent();
const fetchedModules = (page) => page.evaluate(() =>
  performance.getEntriesByType('resource').flatMap(({ name }) => name.match(/\w+(?=(-[^/]*)?\.wasm$)/)?.[0] ?? []));

test('with no bundler, it runs the minimal example and reaches the pinned hash', async (t) => {
  writeMinimalPage('plain', '<script type="importmap">{"imports": {"hitspark": "./hitspark/index.js"}}</script>');
  cpSync('node_modules/hitspark', 'plain/hitspark', { recursive: true });
  cpSync('tests/fight', 'plain/fight', { recursive: true });
  // Vite's preview only serves the files as they are.
  const page = await visit(t, await vite.preview(config('.', { build: { outDir: 'plain' } })));
  assert.equal(await printed(page), minimalOutput());
  assert.deepEqual(await fetchedModules(page), ['hitspark']);
  assert.equal(await page.evaluate(async () => (await import('./fight/play.js')).fightHash()), pinnedHash());
});

test("it runs under Vite's development server", async (t) => {
  writeMinimalPage('developed');
  const server = await vite.createServer(config('developed', { server: { ...loopback, fs: { allow: ['..'] } } }));
  assert.equal(await printed(await visit(t, await server.listen())), minimalOutput());
});

test('the formats work in a bundle', async (t) => {
  writeMinimalPage('bundled');
  writeFileSync('bundled/minimal.mjs', `import * as hs from 'hitspark/formats';
    await hs.init();
    console.log(hs.readModel('[Begin Action 0]\\n0,0,0,0,7', 'hero.air').frameTicks(0, 0));`);
  await vite.build(config('bundled'));
  const page = await visit(t, await vite.preview(config('bundled')));
  assert.equal(await printed(page), '7');
  assert.deepEqual(await fetchedModules(page), ['formats']);
});

test('the Phaser game, bundled by Vite', async (t) => {
  cpSync(inCheckout('examples/phaser'), 'phaser', { recursive: true, filter: (path) => !/node_modules$/.test(path) });
  symlinkSync(inCheckout('bindings/javascript/node_modules/phaser'), 'node_modules/phaser');
  const { output } = await vite.build(config('phaser'));
  assert.equal(output.filter(({ fileName }) => fileName.endsWith('.wasm')).length, 1, 'it ships no formats');

  // Phaser's clock is stopped, and its frames are run from here, so that a slow machine plays the same game.
  async function open(t, path) {
    const page = await visit(t, await vite.preview(config('phaser')), path);
    await page.waitForFunction(() => globalThis.game?.scene.scenes[0]?.rules);
    const play = (frames) => page.evaluate((count) => {
      const { game } = globalThis;
      game.loop.stop();
      for (let frame = 1; frame < count; frame++) game.headlessStep(performance.now(), 1000 / 60);
      game.step(performance.now(), 1000 / 60);
      const { world, keeper, score, over, swingStart } = game.scene.scenes[0].rules;
      return { ...world.get(keeper), tick: world.tick, score, over, swung: world.tick - swingStart };
    }, frames);
    return { page, play };
  }

  await t.test('follows the keys, stops at a wall, ends and starts again', async (t) => {
    const { page, play } = await open(t, '');
    await page.keyboard.down('ArrowUp');
    const stopped = await play(60);
    assert.ok(Math.abs(stopped.position.y - 292) < 0.01, `the wall ends at 280, and he is at ${stopped.position.y}`);
    await page.keyboard.up('ArrowUp');
    await page.keyboard.down('Space');
    assert.equal((await play(2)).animation, 1);
    await page.keyboard.up('Space');
    assert.equal((await play(4000)).over, true);
    await page.keyboard.down('Space');
    assert.equal((await play(5)).health, 20);
  });

  await t.test('plays itself', async (t) => {
    const { page, play } = await open(t, '?autoplay');
    const { score, over, tick } = await play(900);
    assert.ok(score > 50 && !over, `${score} slain after ${tick} ticks`);
    // The manual's picture is taken in the middle of a swing.
    for (let now = await play(1); !now.over && (now.swung !== 8 || now.immunity > 0);) now = await play(1);
    await page.screenshot({ path: inCheckout('build/javascript/phaser.png') });
  });
});
