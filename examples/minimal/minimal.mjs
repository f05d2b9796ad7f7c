import * as hs from 'hitspark';

await hs.init();

// Zones are in pixels from the entity's position; y grows down.
const head = { role: 'attack', shape: hs.circle(0, 0, 2), attack: 'pierce' };
const pierce = { name: 'pierce', damage: 8, selfDestruct: true };
const body = { role: 'body', shape: hs.box(-10, -80, 10, 0) };

const world = new hs.World();
const arrowModel = world.add(new hs.Model({ zones: [head], attacks: [pierce] }));
const ogreModel = world.add(new hs.Model({ zones: [body] }));

const at = { x: 0, y: -60 };
const arrow = world.spawn({ model: arrowModel, team: 1, position: at, swept: true });
const ogre = world.spawn({ model: ogreModel, team: 2, position: [300, 0], health: 20 });

// The arrow flies further in a tick than the ogre is wide, and still hits.
for (let tick = 0; tick < 60 && world.alive(arrow); tick++) {
  at.x += 45;
  world.move(arrow, at.x, at.y);
  for (const { kind, target, point, damage, health } of world.step()) {
    if (kind !== 'hit' || target !== ogre) continue;
    console.log(`tick ${tick}: hit at (${point.x}, ${point.y}) for ${damage}, ${health} health left`);
  }
}
