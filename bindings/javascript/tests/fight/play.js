import { Arena } from './arena.js';
import { Hash } from './hash.js';

export const ticks = 300;

/** The hash of each tick, from where the arena stands to the end of the fight. */
export const playOn = (arena) => Array.from({ length: ticks - arena.world.tick }, () => arena.step());

/** The hash of the fight under all three sets of rules. */
export function fightHash() {
  const hashes = ['standard', 'openbor3', 'openbor4'].flatMap((rules) => playOn(new Arena(rules)));
  return new Hash().add(...hashes).value;
}
