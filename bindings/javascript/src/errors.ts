import { type ErrorCode, status } from './generated/enums.js';
import { error as layout } from './generated/layouts.js';
import { getI32, getText, getU32, wasm } from './memory.js';

/** A call that the library refused. It has changed nothing. */
export class HitsparkError extends Error {
  override readonly name = 'HitsparkError';

  /** @internal */
  constructor(message: string, code: ErrorCode, file: string, line: number) {
    super(message);
    this.code = code;
    this.file = file;
    this.line = line;
  }

  readonly code: ErrorCode;
  /** Empty if no file is at fault. */
  readonly file: string;
  /** Counted from 1; 0 if no line is at fault. */
  readonly line: number;
}

/** @internal */
export function lastError(): HitsparkError {
  const error = wasm.last_error();
  const text = (offset: number): string => getText(getU32(error + offset));
  const code = status.fromC(getI32(error + layout.at.status));
  return new HitsparkError(text(layout.at.text), code, text(layout.at.file), getI32(error + layout.at.line));
}

/** @internal */
export function throwIfFailed(): void {
  if (getI32(wasm.last_error() + layout.at.status) !== 0) throw lastError();
}
