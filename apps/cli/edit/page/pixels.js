// Reading which of a picture's pixels are painted.

/**
 * @param {number} width @param {number} height
 * @param {(context: CanvasRenderingContext2D) => void} paint
 * @returns {string[]} A `#` for each painted pixel, and a `.` for each other.
 */
export function paintedRows(width, height, paint) {
  if (width < 1 || height < 1) return [];
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  context.imageSmoothingEnabled = false;
  paint(context);
  const { data } = context.getImageData(0, 0, width, height);
  const rowAt = (/** @type {number} */ y) =>
    Array.from({ length: width }, (_, x) => (data[4 * (y * width + x) + 3] > 0 ? '#' : '.')).join('');
  return Array.from({ length: height }, (_, y) => rowAt(y));
}

/**
 * The sprite's pixels within some edges, trimmed, in the file's coordinates. Null if there are none.
 * @param {import('./editor.js').Editor} editor @param {number} frame @param {number[]} [within]
 */
export function spritePixels(editor, frame, within = [-Infinity, -Infinity, Infinity, Infinity]) {
  const sprite = editor.sprites[frame];
  if (!sprite) return null;
  const start = editor.toFile(frame, sprite);
  const end = editor.toFile(frame, { x: sprite.x + sprite.width, y: sprite.y + sprite.height });
  const [left, top] = [Math.max(start.x, within[0]), Math.max(start.y, within[1])].map(Math.floor);
  const [right, bottom] = [Math.min(end.x, within[2]), Math.min(end.y, within[3])].map(Math.ceil);
  const entity = editor.toFile(frame, { x: 0, y: 0 });
  const rows = paintedRows(right - left, bottom - top, (context) => {
    context.transform(1 / editor.scale[0], 0, 0, 1 / editor.scale[1], entity.x - left, entity.y - top);
    context.transform(...sprite.matrix);
    context.drawImage(editor.images[sprite.image], 0, 0);
  });
  const painted = rows.flatMap((row, y) => (row.includes('#') ? [y] : []));
  if (painted.length === 0) return null;
  const first = Math.min(...painted.map((y) => rows[y].indexOf('#')));
  const last = Math.max(...painted.map((y) => rows[y].lastIndexOf('#')));
  const kept = rows.slice(painted[0], painted[painted.length - 1] + 1).map((row) => row.slice(first, last + 1));
  return { edges: [left + first, top + painted[0], left + last + 1, top + painted[0] + kept.length], rows: kept };
}
