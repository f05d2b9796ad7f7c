// Chromium and Firefox behind one interface, with real keys and a real pointer.
/* global window, document */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';

import { Browser } from '../viewer/browser.mjs';
import { until } from './program.mjs';

// Each key's code for Chromium, and its character for Firefox.
const namedKeys = {
  Control: [17, '\uE009'], Shift: [16, '\uE008'], Enter: [13, '\uE006'], Tab: [9, '\uE004'], Escape: [27, '\uE00C'],
  Delete: [46, '\uE017'], ArrowLeft: [37, '\uE012'], ArrowUp: [38, '\uE013'], ArrowRight: [39, '\uE014'],
  ArrowDown: [40, '\uE015'],
};

class Chromium {
  static async open(executable, profile) {
    return Object.assign(new Chromium(), { tab: await Browser.open(executable, profile), held: 0 });
  }

  async visit(url) {
    for (const next of ['about:blank', url]) {
      await Promise.all([this.tab.expect('Page.loadEventFired'), this.tab.send('Page.navigate', { url: next })]);
    }
  }

  evaluate(action, ...values) { return this.tab.evaluate(action, ...values); }

  resize(width, height) { return this.tab.resize(width, height); }

  async screenshot() { return Buffer.from((await this.tab.send('Page.captureScreenshot')).data, 'base64'); }

  async key(key, down) {
    const bit = { Control: 2, Shift: 8 }[key] || 0;
    this.held = down ? this.held | bit : this.held & ~bit;
    const [code] = namedKeys[key] || [/[a-z0-9]/i.test(key) ? key.toUpperCase().charCodeAt(0) : 0];
    const text = this.held & 2 ? '' : key === 'Enter' ? '\r' : key.length === 1 ? key : '';
    const event = { key, windowsVirtualKeyCode: code, modifiers: this.held, text };
    await this.tab.send('Input.dispatchKeyEvent', { ...event, type: down ? 'keyDown' : 'keyUp' });
  }

  // Presses at the first point, and lets go at the last.
  async stroke(points) {
    const send = (type, point, buttons) => this.tab.send('Input.dispatchMouseEvent',
      { type, ...point, buttons, button: 'left', clickCount: 1, modifiers: this.held });
    await send('mousePressed', points[0], 1);
    for (const point of points.slice(1)) await send('mouseMoved', point, 1);
    await send('mouseReleased', points[points.length - 1], 0);
  }

  close() { return this.tab.close(); }
}

// Driven by Marionette, whose messages are JSON with their length in front.
class Firefox {
  static async open(executable, profile) {
    mkdirSync(profile);
    const settings = { 'marionette.port': 0, 'network.dns.disabled': true, 'network.proxy.type': 0 };
    writeFileSync(join(profile, 'user.js'),
      Object.entries(settings).map(([name, value]) => `user_pref("${name}", ${value});\n`).join(''));
    const child = spawn(executable, ['--headless', '--marionette', '--no-remote', '--profile', profile],
      { stdio: 'ignore', env: { ...process.env, HOME: profile } });
    process.on('exit', () => child.kill());
    const browser = Object.assign(new Firefox(), { exited: once(child, 'exit'), waiting: new Map(), lastId: 0 });
    const portFile = join(profile, 'MarionetteActivePort');
    const port = await until('Firefox', () => existsSync(portFile) && Number(readFileSync(portFile, 'utf8')));
    browser.socket = connect(port, '127.0.0.1');
    const greeted = once(browser.socket, 'data');
    let unread = Buffer.alloc(0);
    browser.socket.on('data', (bytes) => (unread = browser.receive(Buffer.concat([unread, bytes]))));
    await greeted;
    await browser.send('WebDriver:NewSession', { capabilities: {} });
    await browser.send('WebDriver:SetTimeouts', { script: 120000 });
    await browser.resize(1280, 800);
    return browser;
  }

  // Returns the bytes that are not a whole message yet.
  receive(bytes) {
    const start = bytes.indexOf(':') + 1;
    const end = start + Number(bytes.subarray(0, start - 1));
    if (start === 0 || bytes.length < end) return bytes;
    const message = JSON.parse(bytes.subarray(start, end));
    const [, id, error, result] = Array.isArray(message) ? message : [];
    if (error) this.waiting.get(id).reject(new Error(error.message));
    else if (id) this.waiting.get(id).resolve(result && result.value);
    return this.receive(bytes.subarray(end));
  }

  send(command, values = {}) {
    const message = JSON.stringify([0, ++this.lastId, command, values]);
    this.socket.write(`${Buffer.byteLength(message)}:${message}`);
    return new Promise((resolve, reject) => this.waiting.set(this.lastId, { resolve, reject }));
  }

  async visit(url) {
    for (const next of ['about:blank', url]) await this.send('WebDriver:Navigate', { url: next });
  }

  evaluate(action, ...args) {
    return this.send('WebDriver:ExecuteScript', { script: `return (${action})(...arguments);`, args });
  }

  resize(width, height) { return this.send('WebDriver:SetWindowRect', { width, height: height + 86 }); }

  async screenshot() { return Buffer.from(await this.send('WebDriver:TakeScreenshot', { full: false }), 'base64'); }

  act(type, actions) { return this.send('WebDriver:PerformActions', { actions: [{ type, id: type, actions }] }); }

  key(key, down) {
    return this.act('key', [{ type: down ? 'keyDown' : 'keyUp', value: namedKeys[key] ? namedKeys[key][1] : key }]);
  }

  stroke(points) {
    const [first, ...rest] = points.map((point) => ({ type: 'pointerMove', duration: 0, ...point }));
    return this.act('pointer', [first, { type: 'pointerDown', button: 0 }, ...rest, { type: 'pointerUp', button: 0 }]);
  }

  async close() {
    this.socket.on('error', () => {});
    this.send('Marionette:Quit', { flags: ['eForceQuit'] }).catch(() => {});
    await this.exited;
  }
}

// What a user does. Each step waits until the program has answered, and never for a length of time.
export class User {
  static async open(name, executable, profile) {
    const browser = await (name === 'firefox' ? Firefox : Chromium).open(executable, profile);
    return Object.assign(new User(), { browser });
  }

  settle() {
    return until('the page', () => this.browser.evaluate(() => document.body.getAttribute('aria-busy') === 'false'));
  }

  async visit(url) {
    await this.browser.visit(url);
    await this.settle();
  }

  // The text of all that match and can be seen.
  texts(selector) {
    return this.browser.evaluate((it) => [...document.querySelectorAll(it)]
      .filter((element) => element.getClientRects().length > 0)
      .map((element) => (element.matches('input') ? element.value : element.innerText))
      .map((text) => text.replace(/\s+/g, ' ').trim()), selector);
  }

  sees(selector, pattern) {
    const isShown = async () => (await this.texts(selector)).some((text) => pattern.test(text));
    return until(pattern, isShown).catch(async (error) => {
      throw new Error(`${error.message}; ${selector} shows ${await this.texts(selector)}`);
    });
  }

  async holding(keys, action) {
    for (const key of keys) await this.browser.key(key, true);
    await action();
    for (const key of keys.reverse()) await this.browser.key(key, false);
  }

  async press(...chords) {
    for (const chord of chords) await this.holding(chord.split('+'), () => {});
    await this.settle();
  }

  async click(selector, ...keys) {
    const point = await until(selector, () => this.browser.evaluate((it) => {
      const element = document.querySelector(it);
      if (!element || element.getClientRects().length === 0) return null;
      element.scrollIntoView({ block: 'nearest', inline: 'nearest' });
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
    }, selector));
    await this.holding(keys, () => this.browser.stroke([point]));
    await this.settle();
  }

  async type(selector, text, last = 'Enter') {
    await this.click(selector);
    await this.press('Control+a', ...text, last);
  }

  // Between two points in the file's coordinates, which it finds by the page's own read-out.
  async drag(from, to) {
    const [start, end] = await this.browser.evaluate((spots) => spots.map((spot) => {
      const board = document.getElementById('board');
      const { left, top, right, bottom } = board.getBoundingClientRect();
      const firstAt = (axis, least, low, high) => {
        for (low = Math.ceil(low), high = Math.floor(high); low < high;) {
          const middle = (low + high) >> 1;
          board.dispatchEvent(new window.PointerEvent('pointermove', { clientX: middle, clientY: middle }));
          if (Number(document.getElementById('pointer').textContent.split(',')[axis]) >= least) high = middle;
          else low = middle + 1;
        }
        return low;
      };
      const [x, y] = [[left, right], [top, bottom]].map((range, axis) =>
        (firstAt(axis, spot[axis], ...range) + firstAt(axis, spot[axis] + 1, ...range) - 1) >> 1);
      return { x, y };
    }), [from, to]);
    await this.browser.stroke([start, { x: (start.x + end.x) >> 1, y: (start.y + end.y) >> 1 }, end]);
    await this.settle();
  }

  async save() {
    await this.press('Control+s');
    await this.click('#confirm-save');
  }
}
