// The entry point `hitspark/formats`: all of `hitspark`, on a larger module that also reads and writes files.
import * as check from './check.js';
import { throwIfFailed } from './errors.js';
import { loadOptions as layout } from './generated/layouts.js';
import { type LoadOptions, writeLoadOptions } from './generated/structs.js';
import { Handle, Made } from './handle.js';
import { Level } from './level.js';
import { hasFormats, load, type Source } from './load.js';
import * as memory from './memory.js';
import { Model } from './model.js';
import { put } from './values.js';

export * from './api.js';

/** Loads the WebAssembly module that has the formats. It serves what is imported from `hitspark` too. */
export function init(source: Source = new URL('./formats.wasm', import.meta.url)): Promise<void> {
  return load(source, true);
}

/** The contents of a file. */
export type Contents = string | ArrayBufferView | ArrayBuffer;

function formats(): memory.Instance {
  if (!hasFormats()) throw new Error("the formats are not loaded: await init() of 'hitspark/formats' first");
  return memory.wasm;
}

function read(call: memory.Instance['model_read'], contents: Contents, name: string, options: LoadOptions): Made {
  const bytes = typeof contents === 'string' ? new TextEncoder().encode(contents) : check.bytes('contents', contents);
  const mark = memory.mark();
  try {
    const optionsAt = put('options', options, layout.size, writeLoadOptions);
    const nameAt = memory.putText(check.text('name', name));
    const pointer = call(memory.putBytes(bytes, bytes.length), bytes.length, nameAt, optionsAt);
    throwIfFailed();
    return new Made(pointer);
  } finally {
    memory.release(mark);
  }
}

function write(call: memory.Instance['model_write'], pointer: number): string {
  const mark = memory.mark();
  try {
    const size = call(pointer, 0, 0);
    throwIfFailed();
    const text = memory.allocate(size);
    call(pointer, text, size);
    throwIfFailed();
    return memory.getText(text);
  } finally {
    memory.release(mark);
  }
}

/**
 * Reads a model of any format. `name` appears in messages, and its extension is a hint. It opens no file, so a model
 * that needs another file is an error.
 */
export function readModel(contents: Contents, name: string, options: LoadOptions = {}): Model {
  return new Model(read(formats().model_read, contents, name, options));
}

/** Reads a Tiled map whose tilesets stand inside it, a native level, or a picture whose pixels become tiles. */
export function readLevel(contents: Contents, name: string, options: LoadOptions = {}): Level {
  return new Level(read(formats().level_read, contents, name, options));
}

/** The text of a native model file. */
export function writeModel(model: Model): string {
  return write(formats().model_write, Handle.pointerOf('model', model, 'model'));
}

/** The text of a native level file. */
export function writeLevel(level: Level): string {
  return write(formats().level_write, Handle.pointerOf('level', level, 'level'));
}
