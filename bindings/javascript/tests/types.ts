// Only compiled, against the installed package.
import * as hs from 'hitspark';
import { readModel } from 'hitspark/formats';

using world = new hs.World({ rules: 'openbor4' });
const body: hs.Zone = { role: 'body', shape: hs.polygon([[0, 0], { x: 9, y: 0 }]) };
const model: hs.ModelId = world.add(new hs.Model({ zones: [body, ...readModel('', 'a.air').zones(0, 0)] }));
const hero: hs.Entity = world.spawn({ model, position: [1, 2] });
world.setCrowd(hero, { count: 0, x: new Float32Array(1), y: new Float64Array(1), frame: new Uint8Array(1) });

for (const hit of world.beginStep()) {
  hit.outcome = 'block';
  // @ts-expect-error Only some fields may be edited.
  hit.target = hero;
}
const events: hs.List<hs.EventView> = world.finishStep();
export const kept: hs.Event[] = events.toArray();
export const xs: Float64Array = events.column('point.x');
export const hash: bigint = world.hash();

// @ts-expect-error It is not a number.
events.column('kind');
// @ts-expect-error There is no such facing.
world.setFacing(hero, 'up');
// @ts-expect-error Positions are not integers.
world.setCrowd(hero, { count: 0, x: new Int32Array(1), y: new Float32Array(1) });
// @ts-expect-error A world is not a model.
world.add(world);
// @ts-expect-error The address is not public.
export const pointer: unknown = world.pointer;
