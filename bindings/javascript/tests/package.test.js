// The package as it is installed: its files, its loading, its types, and the examples in its documents.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { inCheckout, minimalOutput, readText } from './support.js';

const installed = (name) => readFileSync(`node_modules/hitspark/${name}`);

function node(...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  assert.equal(status, 0, stdout + stderr);
  return stdout.trimEnd();
}

const run = (code) => node('--input-type=module', '--eval', code);

/** A block that begins with an import starts a program, and the others go on with the last. */
const programsIn = (page) =>
  [...page.matchAll(/^```js\n(.*?)^```/gms)].map((block) => block[1]).join('').split(/^(?=import )/m);

test("the minimal example prints what the README's example does", () => {
  assert.equal(run(readText('examples/minimal/minimal.mjs')), minimalOutput());
});

test('each example in the manual and the README prints what its comment says', () => {
  for (const code of [readText('docs/javascript.md'), String(installed('README.md'))].flatMap(programsIn)) {
    const expected = [...code.matchAll(/console\.log\(.*; \/\/ (.*)/g)].map((line) => line[1]);
    assert.deepEqual(run(code).split('\n'), expected);
  }
});

test('without the formats it is at most 250 KB gzipped', (t) => {
  const scripts = readdirSync('node_modules/hitspark', { recursive: true }).filter((name) => name.endsWith('.js'));
  const size = ['hitspark.wasm', ...scripts].reduce((sum, name) => sum + gzipSync(installed(name)).length, 0);
  t.diagnostic(`${size} bytes, and formats.wasm is ${gzipSync(installed('formats.wasm')).length}`);
  assert.ok(size <= 250_000, `${size} bytes`);
});

test('it has its licences, the version of the library, and vector instructions', () => {
  assert.equal(String(installed('LICENSE')), readText('LICENSE'));
  assert.match(String(installed('NOTICES.txt')), /Highway/i);
  const report = run(`import * as hs from 'hitspark';
    await hs.init();
    console.log(hs.version(), hs.instructionSet());`);
  assert.equal(report, `${JSON.parse(installed('package.json')).version} WASM`);
});

test('init takes bytes, and may be tried again after a failure', () => {
  assert.equal(run(`
    import { readFileSync } from 'node:fs';
    import * as hs from 'hitspark';
    await hs.init(new URL('missing.wasm', import.meta.url)).catch((error) => console.log(error.code));
    await hs.init(readFileSync(new URL(import.meta.resolve('hitspark/hitspark.wasm'))));
    console.log(hs.sqrt(9));`), 'ENOENT\n3');
});

test('the formats say so when the smaller module was loaded', () => {
  assert.equal(run(`
    import assert from 'node:assert';
    import * as hs from 'hitspark';
    import * as formats from 'hitspark/formats';
    await hs.init();
    assert.throws(() => formats.readModel('', 'a.json'), /formats are not loaded/);
    await assert.rejects(formats.init(), /must come before/);
    console.log(hs.sqrt(9));`), '3');
});

test('running out of memory is an error that says so', () => {
  for (const entry of ['hitspark', 'hitspark/formats']) {
    const report = node('--wasm-max-mem-pages=512', '--input-type=module', '--eval', `
      import * as hs from '${entry}';
      await hs.init();
      const tooLarge = [
        () => new hs.World().restore(new Uint8Array(2 ** 26)),
        () => { for (const kept = []; ;) kept.push(new hs.Level({ grid: { columns: 8192, rows: 8192 } })); },
      ];
      for (const call of tooLarge) try { call(); } catch (error) { console.log(error.message); }`);
    assert.match(report, /^WebAssembly has no room.*\n.*memory$/, entry);
  }
});

test('its types accept a program, and refuse mistakes', () => {
  const compilerOptions = { strict: true, noEmit: true, module: 'nodenext', target: 'es2022', types: [] };
  writeFileSync('tsconfig.json', JSON.stringify({ compilerOptions, files: ['tests/types.ts'] }));
  assert.equal(node(inCheckout('bindings/javascript/node_modules/typescript/bin/tsc')), '');
});
