// The models and the level of tests/determinism.
import * as hs from 'hitspark';

export const yardTop = -600;
export const depth = (reach) => ({ back: -reach, front: reach });

function shapeAt(kind, x, y) {
  if (kind === 0) return hs.box(x - 12, y - 9.5, x + 12.25, y + 11);
  if (kind === 1) return hs.circle(x, y, 11.75);
  if (kind === 2) return hs.capsule(x - 9, y - 7, x + 8.5, y + 6, 5);
  if (kind === 3) return hs.polygon([[x - 13, y], [x, y - 12], [x + 14, y + 3], [x, y + 11.5]]);
  const alpha = Uint8Array.from({ length: 70 * 20 }, (_, i) => (i % 70 + Math.floor(i / 70) * 3) % 11 < 3);
  return hs.pixels(new hs.Mask({ alpha, width: 70, height: 20, left: x - 35, top: y - 10 }));
}

const moves = [
  { name: 'jab', damage: 3, pause: 2 },
  { name: 'fire', damage: 7, type: 'fire', chip: 2, immunity: 3 },
  { name: 'low', damage: 2, categories: [1], knockdown: 1.5, launch: [2, -3] },
  { name: 'blast', damage: 5, knockdown: 9, launch: [4, 0], blast: true },
  { name: 'stomp', damage: 4, ground: 'only' },
  { name: 'counter', damage: 6, counter: true, priority: 2 },
  { name: 'parry', damage: 1, clash: true },
  { name: 'throw', damage: 8, priority: 1, unblockable: true, maxTargets: 1 },
  { name: 'aura', damage: -1, ground: 'also', repeat: 2 },
];

export function fighter(bodyShape, masks) {
  const body = { role: 'body', shape: shapeAt(bodyShape, 0, -20), depth: depth(2) };
  const push = { role: 'push', shape: hs.box(-6, -30, 6, 0), weight: bodyShape };
  const guard = { role: 'guard', shape: hs.box(4, -40, 14, 0), meets: [0] };
  const sensor = { role: 'sensor', shape: hs.circle(0, -20, 18), sensesBodies: bodyShape === 1 };
  const frame = (ticks, ...zones) => ({ ticks, zones });
  return new hs.Model({
    tickRate: masks ? 60 : 50,
    health: 45,
    attacks: moves,
    offense: [{ type: 'fire', factor: 1.3 }],
    defense: [{ type: 'fire', factor: masks ? 0.55 : 2 }, { knockdown: 0.9 }],
    knockdownResistance: 2,
    animations: [
      { name: 'idle', frames: [frame(5, body, push, sensor), { ...frame(3, body), flip: true }], loop: true },
      { name: 'guard', frames: [frame(hs.FOREVER, guard, body, push)] },
      ...moves.map(({ name }, index) => {
        const kind = (index + 2) % (masks ? 5 : 4);
        const stretches = kind === 0 || kind === 2;
        const blow = { role: 'attack', shape: shapeAt(kind, 24, -22), depth: depth(6), attack: name, stretches };
        return { name, frames: [frame(2, body, push), frame(7, body, blow), frame(2, body)] };
      }),
    ],
  });
}

export const missile = (shape, attack) =>
  new hs.Model({ zones: [{ role: 'attack', shape, depth: depth(9), attack: attack.name }], attacks: [attack] });

export function raider(damage) {
  const body = { shape: hs.circle(0, 0, 9) };
  const aura = { role: 'attack', shape: hs.circle(0, 0, 45), attack: 'glare' };
  const ears = { role: 'sensor', shape: hs.circle(0, 0, 25), sensesBodies: true, reportsLeaving: true };
  const pushing = (shape, axes) =>
    ({ ticks: 9, zones: [body, aura, ears, { role: 'push', shape, depth: depth(5), axes }] });
  const frames = [
    pushing(body.shape, 'xy'), pushing(hs.box(-7, -9, 7, 9), 'xy'),
    pushing(hs.capsule(-4, 0, 4, 2, 6), 'xy'), pushing(body.shape, 'xz'),
  ];
  return new hs.Model({
    health: 200,
    attacks: [
      { name: 'glare', damage: 1, repeat: 5, group: 1, maxHits: 4, needsSight: true },
      { name: 'whip', damage, solids: 'stop' },
    ],
    animations: [{ name: 'idle', frames, loop: true }],
  });
}

export const yard = () => new hs.Level({
  grid: { columns: 12, rows: 8, tileWidth: 16, tileHeight: 16, origin: [-96, yardTop] },
  tiles: Uint16Array.from({ length: 12 * 8 }, (_, i) => Math.floor(i / 12) % 7 === 0 || i % 12 % 11 === 0),
  solids: [
    { shape: hs.polygon([[0, 80], [47, 128], [0, 128]]), position: [-96, yardTop] },
    { shape: hs.box(0, 0, 40, 2), position: [20, yardTop + 70], oneWay: true },
  ],
});
