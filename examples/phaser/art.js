// Every picture of the game, drawn in code.
import { bladeLength, rows, tileSize } from './game.js';

function courtyard(pen) {
  rows.forEach((line, row) => [...line].forEach((cell, column) => {
    const [x, y] = [column * tileSize, row * tileSize];
    if (cell === '#') {
      pen.fillStyle(0x525c80).fillRect(x, y, tileSize, tileSize);
      pen.fillStyle(0x626e96).fillRect(x + 2, y + 2, 36, 16);
      pen.fillRect(x, y + 22, 18, 16).fillRect(x + 22, y + 22, 18, 16);
      return;
    }
    const shade = [0x1b2135, 0x1d243a, 0x191f31][(column * column + row * 7 + column * row) % 3];
    pen.fillStyle(0x141929).fillRect(x, y, tileSize, tileSize);
    pen.fillStyle(shade).fillRoundedRect(x + 1, y + 1, tileSize - 2, tileSize - 2, 4);
    if (rows[row - 1][column] === '#') pen.fillStyle(0x2f3650).fillRect(x, y, tileSize, 9);
  }));
}

function keeper(pen) {
  pen.fillStyle(0x000000, 0.4).fillEllipse(20, 34, 28, 9);
  pen.fillStyle(0xd9483b).fillTriangle(6, 34, 34, 34, 20, 4).fillCircle(20, 13, 10);
  pen.fillStyle(0xffe0bd).fillEllipse(21, 15, 13, 11);
  pen.fillStyle(0x27203a).fillRect(18, 13, 2, 4).fillRect(24, 13, 2, 4);
  pen.fillStyle(0xffd257).fillRoundedRect(29, 20, 8, 11, 2);
}

function slime(pen) {
  pen.fillStyle(0x000000, 0.35).fillEllipse(15, 25, 26, 8);
  pen.fillStyle(0x2f9e6b).fillEllipse(15, 16, 26, 21);
  pen.fillStyle(0x5fdc96).fillEllipse(15, 14, 22, 16);
  pen.fillStyle(0xd6ffe6).fillEllipse(10, 10, 6, 3);
  pen.fillStyle(0x12301f).fillRect(11, 14, 3, 5).fillRect(18, 14, 3, 5);
}

// It points right from the middle of its picture, and its trail lies behind it.
function blade(pen) {
  const middle = bladeLength + 6;
  for (let step = 1; step <= 12; step++) {
    pen.fillStyle(0xbfe6ff, 0.05).slice(middle, middle, bladeLength + 4, -step * 0.13, 0).fillPath();
  }
  pen.fillStyle(0xffffff).fillTriangle(middle + 16, middle - 4, middle + 16, middle + 4, middle * 2, middle);
  pen.fillStyle(0xffd257).fillRect(middle + 14, middle - 8, 4, 16);
}

const glow = (radius, colour, alpha) => (pen) => {
  for (let ring = radius; ring > 0; ring -= Math.ceil(radius / 12)) {
    pen.fillStyle(colour, alpha).fillCircle(radius, radius, ring);
  }
};

export function drawTextures(scene) {
  const pictures = {
    courtyard: [courtyard, rows[0].length * tileSize, rows.length * tileSize],
    keeper: [keeper, 40, 40],
    slime: [slime, 30, 30],
    blade: [blade, 2 * bladeLength + 12, 2 * bladeLength + 12],
    spark: [glow(7, 0xffd257, 0.3), 14, 14],
    drop: [glow(4, 0xa6ffcb, 0.6), 8, 8],
    light: [glow(200, 0xffd9a0, 0.02), 400, 400],
  };
  for (const [name, [draw, width, height]] of Object.entries(pictures)) {
    const pen = scene.make.graphics({}, false);
    draw(pen);
    pen.generateTexture(name, width, height).destroy();
  }
}
