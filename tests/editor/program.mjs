// Runs `hitspark edit` on files in a folder of the test's own.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';

export const program = resolve(process.argv[2]);
export const sourceFolder = resolve(dirname(process.argv[1]), '../..');
export const folder = mkdtempSync(join(tmpdir(), 'hitspark-editor-'));
const running = new Set();

process.on('exit', () => {
  for (const child of running) child.kill();
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
});

// Text is written and read a byte to a character.
export function write(name, bytes) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), bytes, 'latin1');
  return name;
}

export const read = (name) => readFileSync(join(folder, name), 'latin1');

export const run = (...words) => spawnSync(program, words, { cwd: folder, encoding: 'utf8' });

export async function startEditor(...words) {
  const options = { cwd: folder, stdio: ['ignore', 'pipe', 'inherit'] };
  const child = spawn(program, ['edit', '--no-browser', ...words], options);
  running.add(child);
  const exited = once(child, 'exit');
  const [address] = await Promise.race([once(createInterface(child.stdout), 'line'), exited]);
  child.unref();
  child.stdout.destroy();
  const stop = async (signal = 'SIGTERM') => {
    child.ref();
    child.kill(signal);
    running.delete(child);
    return (await exited)[0];
  };
  return { address, url: new URL(address), stop };
}

// The limit is only for a test that has failed, so it is generous.
export async function until(what, check) {
  for (const start = Date.now(); Date.now() - start < 120000; await sleep(25)) {
    const result = await check();
    if (result) return result;
  }
  throw new Error(`gave up waiting for ${what}`);
}
