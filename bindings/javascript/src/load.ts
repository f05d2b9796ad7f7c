// Loads one of the two WebAssembly modules. They need so little from their host that Emscripten's
// own loader is not used.
import { attach, type Instance, renewViews, setU32 } from './memory.js';

/** Where the `.wasm` file is, or its contents. */
export type Source = string | URL | BufferSource | WebAssembly.Module;

interface Node {
  process?: { getBuiltinModule(name: 'node:fs/promises'): { readFile(url: URL): Promise<BufferSource> } };
}

async function bytesAt(url: string | URL): Promise<BufferSource> {
  const { process } = globalThis as Node;
  // Unlike an import, this is nothing for a bundler to resolve.
  if (process && String(url).startsWith('file:')) {
    return process.getBuiltinModule('node:fs/promises').readFile(new URL(url));
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`cannot load ${String(url)}: ${response.status} ${response.statusText}`);
  return response.arrayBuffer();
}

const host: WebAssembly.ModuleImports = {
  emscripten_notify_memory_growth: renewViews,
  // The C library asks for the environment as it starts, and is given an empty one.
  environ_sizes_get(count: number, size: number) {
    setU32(count, 0);
    setU32(size, 0);
    return 0;
  },
  environ_get: () => 0,
  proc_exit() {
    throw new Error('hitspark has stopped, most likely for want of memory');
  },
};

const notImplemented = 52;

/** There are no files, so every other call of the system fails. WASI returns the error, and Linux its negative. */
function importsOf(module: WebAssembly.Module): WebAssembly.Imports {
  const imports: WebAssembly.Imports = {};
  for (const { module: group, name } of WebAssembly.Module.imports(module)) {
    const failure = group === 'env' ? -notImplemented : notImplemented;
    (imports[group] ??= {})[name] = host[name] ?? (() => failure);
  }
  return imports;
}

async function instantiate(source: Source): Promise<void> {
  const code: unknown = typeof source === 'string' || source instanceof URL ? await bytesAt(source) : source;
  const module = code instanceof WebAssembly.Module ? code : await WebAssembly.compile(code as BufferSource);
  const { exports } = await WebAssembly.instantiate(module, importsOf(module));
  attach(exports as unknown as Instance);
}

let loading: { done: Promise<void>; formats: boolean } | undefined;

/** @internal */
export const hasFormats = (): boolean => loading?.formats ?? false;

/** @internal A program has one instance, so that its objects all work together. */
export async function load(source: Source, formats: boolean): Promise<void> {
  loading ??= { done: instantiate(source), formats };
  if (formats && !loading.formats) throw new Error("init() of 'hitspark/formats' must come before that of 'hitspark'");
  try {
    await loading.done;
  } catch (error) {
    loading = undefined;
    throw error;
  }
}
