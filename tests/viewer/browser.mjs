// A headless Chromium with one tab, driven over its debugging pipe with real keys and clicks.
/* global document */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { pathToFileURL } from 'node:url';

const keyCodes = {
  Enter: 13, Escape: 27, ' ': 32, End: 35, Home: 36, ArrowLeft: 37, ArrowUp: 38, ArrowRight: 39, ArrowDown: 40,
};

export class Browser {
  static async open(executable, profile, { width = 1280, height = 800, scale = 1 } = {}) {
    const browser = new Browser(executable, profile);
    const { targetId } = await browser.send('Target.createTarget', { url: 'about:blank' });
    browser.sessionId = (await browser.send('Target.attachToTarget', { targetId, flatten: true })).sessionId;
    for (const domain of ['Page', 'Runtime', 'Log', 'Network']) await browser.send(`${domain}.enable`);
    await browser.send('Emulation.setFocusEmulationEnabled', { enabled: true });
    await browser.resize(width, height, scale);
    return browser;
  }

  constructor(executable, profile) {
    const flags = [
      '--headless', '--disable-gpu', '--disable-quic', '--no-first-run', '--disable-background-networking',
      '--disable-component-update', '--disable-sync', '--disable-dev-shm-usage', '--remote-debugging-pipe',
      `--user-data-dir=${profile}`,
    ];
    // Chromium's sandbox cannot start as root.
    if (process.getuid && process.getuid() === 0) flags.push('--no-sandbox');
    this.process = spawn(executable, flags, { stdio: ['ignore', 'ignore', 'pipe', 'pipe', 'pipe'] });
    this.exited = once(this.process, 'exit');
    this.waiting = new Map();
    this.lastId = 0;
    // Console errors and warnings, exceptions, alerts, and requests for anything but the page.
    this.problems = [];

    let complaints = '';
    this.process.stderr.on('data', (text) => (complaints += text));
    this.exited.then(() => this.waiting.forEach(({ reject }) => reject(new Error(`Chromium ended: ${complaints}`))));
    let unread = '';
    this.process.stdio[4].setEncoding('utf8').on('data', (text) => {
      const messages = (unread + text).split('\0');
      unread = messages.pop();
      for (const message of messages) this.receive(JSON.parse(message));
    });
  }

  receive({ id, result, error, method, params }) {
    const waiter = this.waiting.get(id || method);
    this.waiting.delete(id || method);
    if (waiter && error) waiter.reject(new Error(error.message));
    else if (waiter) waiter.resolve(result);

    const isProblem = ['Runtime.exceptionThrown', 'Runtime.consoleAPICalled', 'Page.javascriptDialogOpening']
      .includes(method)
      || (method === 'Log.entryAdded' && ['error', 'warning'].includes(params.entry.level))
      || (method === 'Network.requestWillBeSent' && params.type !== 'Document' && !/^data:/.test(params.request.url));
    if (isProblem) this.problems.push(`${method}: ${JSON.stringify(params).slice(0, 1000)}`);
    if (method === 'Page.javascriptDialogOpening') this.send('Page.handleJavaScriptDialog', { accept: false });
  }

  expect(key) {
    return new Promise((resolve, reject) => this.waiting.set(key, { resolve, reject }));
  }

  send(method, params = {}) {
    const id = ++this.lastId;
    this.process.stdio[3].write(`${JSON.stringify({ id, method, params, sessionId: this.sessionId })}\0`);
    return this.expect(id);
  }

  resize(width, height, deviceScaleFactor = 1) {
    return this.send('Emulation.setDeviceMetricsOverride', { width, height, deviceScaleFactor, mobile: false });
  }

  async load(file) {
    await Promise.all([this.expect('Page.loadEventFired'), this.send('Page.navigate', { url: pathToFileURL(file) })]);
  }

  // Runs a function in the page, and returns its result.
  async evaluate(action, ...values) {
    const expression = `(${action})(...${JSON.stringify(values)})`;
    const reply = await this.send('Runtime.evaluate', { expression, returnByValue: true, awaitPromise: true });
    if (reply.exceptionDetails) throw new Error(reply.exceptionDetails.exception.description);
    return reply.result.value;
  }

  async press(...keys) {
    for (const written of keys) {
      const key = written.replace('Shift+', '');
      const event = { key, windowsVirtualKeyCode: keyCodes[key], modifiers: key === written ? 0 : 8 };
      await this.send('Input.dispatchKeyEvent', { ...event, type: 'keyDown', text: key.length === 1 ? key : '' });
      await this.send('Input.dispatchKeyEvent', { ...event, type: 'keyUp' });
    }
  }

  // `across` and `down` are shares of the element's size.
  async click(selector, across = 0.5, down = 0.5) {
    const box = await this.evaluate((it) => document.querySelector(it).getBoundingClientRect().toJSON(),
      selector);
    const event = { x: box.x + box.width * across, y: box.y + box.height * down, button: 'left', clickCount: 1 };
    await this.send('Input.dispatchMouseEvent', { ...event, type: 'mousePressed' });
    await this.send('Input.dispatchMouseEvent', { ...event, type: 'mouseReleased' });
  }

  async close() {
    this.sessionId = undefined;
    this.send('Browser.close').catch(() => {});
    await this.exited;
  }
}
