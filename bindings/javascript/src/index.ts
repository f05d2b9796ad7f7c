// The entry point `hitspark`.
import { load, type Source } from './load.js';

export * from './api.js';

/** Loads the WebAssembly module, by default from beside this file. Await it before any other call. */
export function init(source: Source = new URL('./hitspark.wasm', import.meta.url)): Promise<void> {
  return load(source, false);
}
