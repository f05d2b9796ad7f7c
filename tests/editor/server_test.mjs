// Usage: node server_test.mjs HITSPARK
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { test } from 'node:test';

import { folder, program, read, run, sourceFolder, startEditor, until, write } from './program.mjs';

const model = (delay) => `name a\nanim idle\ndelay ${delay}\nbbox 1 2 3 4\nframe a.gif\n`;

function send({ url }, { path = '/api/state', method = 'POST', headers = {}, body = '{}' }) {
  const all = { 'X-Token': url.searchParams.get('token'), 'Content-Length': Buffer.byteLength(body), ...headers };
  for (const name of Object.keys(all)) if (all[name] === null) delete all[name];
  return new Promise((resolve, reject) => {
    const options = { host: '127.0.0.1', port: url.port, path, method, headers: all, agent: false };
    request(options, async (response) => {
      let text = '';
      for await (const part of response.setEncoding('utf8')) text += part;
      resolve({ status: response.statusCode, text });
    }).on('error', reject).end(body);
  });
}

const ask = async (editor, action, values = {}) =>
  JSON.parse((await send(editor, { path: `/api/${action}`, body: JSON.stringify(values) })).text);
const change = async (editor, action, values = {}) =>
  ask(editor, action, { version: (await ask(editor, 'poll')).version, animation: 'idle', ...values });
const setDelay = (editor, time, gesture) => change(editor, 'edit', { frames: [{ frame: 0, time }], gesture });
const delayIn = (state) => state.model.move.frames[0].time;

test('it answers only its own page', async () => {
  const editor = await startEditor(write('guarded.txt', model(5)));
  const { port, search, origin } = editor.url;
  assert.match(editor.address, /^http:\/\/127\.0\.0\.1:\d+\/\?token=[0-9a-f]{32}$/);
  const status = async (options) => (await send(editor, { body: '', ...options })).status;
  assert.equal(await status({ headers: { Origin: origin } }), 200);
  assert.equal(await status({ method: 'GET', path: `/${search}` }), 200);
  assert.equal(await status({ method: 'GET', path: '/' }), 403);
  assert.equal(await status({ headers: { 'X-Token': null } }), 403);
  assert.equal(await status({ headers: { 'X-Token': '0'.repeat(32) } }), 403);
  assert.equal(await status({ headers: { Host: `other.invalid:${port}` } }), 403);
  assert.equal(await status({ headers: { Origin: 'http://other.invalid' } }), 403);
  assert.equal(await status({ headers: { Origin: 'null' } }), 403);
  assert.equal(await status({ headers: { 'Content-Encoding': 'gzip' } }), 411);
  assert.equal(await status({ body: ' '.repeat(5 << 20) }), 413);
  assert.equal(await status({ method: 'PUT', path: `/${search}` }), 405);
  assert.equal(await status({ method: 'GET', path: `/guarded.txt${search}` }), 404);
  if (existsSync('/proc/net/tcp')) {
    const hexPort = Number(port).toString(16).toUpperCase().padStart(4, '0');
    assert.match(readFileSync('/proc/net/tcp', 'utf8'), new RegExp(` 0100007F:${hexPort} 0+:0000 0A `));
  }

  assert.match(run('edit', 'guarded.txt', '--no-browser', '--port', port).stderr, /cannot listen on port/);
  assert.equal(await editor.stop(), 0);
  const again = await startEditor('guarded.txt');
  assert.notEqual(again.url.search, search);
  await again.stop();
});

test('it opens the browser at its address', { skip: process.platform !== 'linux' }, async () => {
  chmodSync(join(folder, write('bin/xdg-open', '#!/bin/sh\necho "$1" > opened.txt\n')), 0o755);
  const options = { cwd: folder, env: { ...process.env, PATH: join(folder, 'bin') } };
  const child = spawn(program, ['edit', write('shown.txt', model(5)), '--json'], options);
  const [line] = await once(createInterface(child.stdout), 'line');
  await until('the browser', () => existsSync(join(folder, 'opened.txt')) && read('opened.txt'));
  child.kill();
  assert.equal(read('opened.txt'), `${JSON.parse(line).address}\n`);
});

test('a bad request changes nothing', async () => {
  const editor = await startEditor(write('bad.txt', model(5)));
  assert.match(JSON.parse((await send(editor, { body: '{"a' })).text).error, /the request/);
  const box = { role: 'body', shape: 'box', numbers: [1, 2, 3, 4], was: 0 };
  const zones = [{ numbers: [1] }, { was: 7 }, { shape: 'circle' }, { role: 'x' }, { depth: [1] }];
  for (const values of [{ model: 1 }, { version: 99 }, { animation: 'none' }, { frames: [{ frame: 1 }] },
    { frames: [{ frame: 0, time: 1.5 }] }, { attack: { key: 'damage' } },
    ...zones.map((zone) => ({ frames: [{ frame: 0, zones: [{ ...box, ...zone }] }] }))]) {
    assert.ok((await change(editor, 'edit', values)).error, JSON.stringify(values));
  }
  assert.equal((await ask(editor, 'state')).canUndo, false);
  await editor.stop();
  assert.match(run('edit', write('notes.txt', 'hello'), '--no-browser').stderr, /^notes.txt:1: this is no model/);
});

test('a drag is one step, and undo goes back past a save', async () => {
  const editor = await startEditor(write('drag.txt', model(5)));
  for (const time of [6, 7, 8]) await setDelay(editor, time, 42);
  assert.equal((await change(editor, 'save')).unsaved, false);
  assert.equal(read('drag.txt'), model(8));
  const undone = await change(editor, 'undo');
  assert.deepEqual([delayIn(undone), undone.unsaved, undone.canUndo], [5, true, false]);
  assert.equal(delayIn(await change(editor, 'redo')), 8);
  assert.ok(!existsSync(join(folder, '.drag.txt.unsaved')));
  await editor.stop();
});

test('unsaved edits outlive a kill, and so does a conflict', async () => {
  let editor = await startEditor(write('kept.txt', model(5)));
  await setDelay(editor, 6);
  await editor.stop('SIGKILL');
  write('kept.txt', model(7));
  for (let starts = 0; starts < 2; starts++) {
    if (starts > 0) await editor.stop();
    editor = await startEditor('kept.txt');
    const state = await ask(editor, 'state');
    assert.deepEqual([delayIn(state), state.conflicts], [6, ['kept.txt']]);
    assert.match((await change(editor, 'save')).error, /changed on disk/);
  }
  assert.equal(delayIn(await change(editor, 'revert')), 7);
  assert.equal(delayIn(await change(editor, 'undo')), 6);
  assert.equal(read('kept.txt'), model(7));
  await editor.stop();
});

test('a file that is broken on disk is not overwritten', async () => {
  const editor = await startEditor(write('broken.txt', model(5)));
  write('broken.txt', 'anim\n');
  assert.match((await setDelay(editor, 6)).error, /cannot be read/);
  write('broken.txt', model(9));
  const state = await ask(editor, 'state');
  assert.deepEqual([delayIn(state), state.problem], [9, '']);
  await editor.stop();
});

test('it writes no file but the model\'s own', async () => {
  write('other.txt', 'untouched');
  const base64 = (text) => Buffer.from(text).toString('base64');
  write('own/.a.txt.unsaved', JSON.stringify([{ path: base64('../other.txt'), edited: base64('changed') }]));
  assert.match(run('edit', write('own/a.txt', model(5)), '--no-browser').stderr, /a file that it does not use/);

  symlinkSync('../other.txt', join(folder, 'own/.b.txt.unsaved'));
  const editor = await startEditor(write('own/b.txt', model(5)));
  assert.match((await setDelay(editor, 6)).problem, /will be lost.*it is a link/);
  assert.equal(read('other.txt'), 'untouched');
  await editor.stop();
});

test('a folder of frames offers only its own pictures', async () => {
  const picture = readFileSync(join(sourceFolder, 'examples/brawler/assets/shadow.png'));
  for (const name of ['frames/idle1.png', 'frames/walk/1.png', 'outside.png']) write(name, picture);
  symlinkSync('../outside.png', join(folder, 'frames/link.png'));
  const editor = await startEditor('frames');
  const { pictures } = await ask(editor, 'pictures');
  assert.deepEqual(pictures.map(({ name }) => name).sort(), ['idle1.png', 'walk/1.png']);
  const create = (name) =>
    change(editor, 'create', { animations: [{ name: 'idle', frames: [{ picture: name, at: [0, 0] }] }] });
  assert.match((await create('../outside.png')).error, /one of the pictures/);
  await create('walk/1.png');
  await change(editor, 'save');
  assert.equal(JSON.parse(read('frames/frames.hitspark.json')).animations.idle.frames[0].sprite.image, 'walk/1.png');
  await editor.stop();
});

test('an Aseprite file becomes a model and a sheet beside it', async () => {
  const art = join(folder, 'art');
  mkdirSync(art);
  copyFileSync(join(sourceFolder, 'fuzz/seeds/aseprite/rgba.aseprite'), join(art, 'knight.aseprite'));
  const editor = await startEditor('art/knight.aseprite');
  const { sprites } = await ask(editor, 'sprites', { animation: (await ask(editor, 'state')).model.move.name });
  assert.ok(sprites[0].width > 0);
  assert.deepEqual(readdirSync(art), ['knight.aseprite']);
  await change(editor, 'save');
  await editor.stop();
  assert.deepEqual(readdirSync(art), ['knight.aseprite', 'knight.hitspark.json', 'knight.hitspark.png']);
  const frameData = (name) => JSON.parse(run('info', name, '--json').stdout).moves;
  assert.deepEqual(frameData('art/knight.hitspark.json'), frameData('art/knight.aseprite'));
  assert.equal(run('check', '--strict', 'art/knight.hitspark.json').status, 0);
});
