// Shapes, masks, exact maths and the detector.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as hs from 'hitspark';
import { bullet, crowdAt, fighter } from './support.js';

await hs.init();

const wall = { shape: hs.box(14, -5, 16, 5) };
const ball = (x, more) => ({ shape: hs.circle(0, 0, 1), position: { x, y: 0 }, ...more });

test('touching counts, and 1/256 px apart is a miss', () => {
  assert.equal(hs.overlaps(ball(13), wall), true);
  assert.equal(hs.overlaps(ball(13 - 1 / 256), wall), false);
  assert.deepEqual(hs.contact(ball(13), wall), { x: 14, y: 0, z: 0 });
  assert.deepEqual(hs.contactNormal(ball(13), wall), { x: -1, y: 0, z: 0 });
  assert.equal(hs.contact(ball(0), wall), undefined);
});

test('a sweep finds the first touch', () => {
  const shot = ball(30, { motion: [30, 0] });
  assert.deepEqual(hs.sweep(shot, wall), { point: { x: 14, y: 0, z: 0 }, time: Math.floor(hs.END_OF_TICK * 13 / 30) });
  assert.deepEqual(hs.sweepNormal(shot, wall), { x: -1, y: 0, z: 0 });
  assert.equal(hs.sweep(ball(30), wall), undefined);
});

test('a zero is meant as zero, and undefined is left out', () => {
  assert.equal(hs.overlaps(ball(13, { scale: 0 }), wall), false);
  assert.equal(hs.overlaps(ball(13, { scale: undefined }), wall), true);
});

test('a position may be any object with x and y, even one whose getters call hitspark', () => {
  const sprite = { texture: 'ball', y: 0, get x() { return hs.contact(ball(13), wall).x - 1; } };
  assert.equal(hs.separation({ shape: hs.circle(0, 0, 1.5), position: sprite }, wall).depth, 0.5);
});

test('a mask takes alpha or rgba', () => {
  const rgba = new Uint8ClampedArray([9, 9, 9, 0, 0, 0, 0, 200, 9, 9, 9, 10]);
  const mask = new hs.Mask({ rgba, width: 3, height: 1, left: 10, threshold: 100 });
  assert.deepEqual(mask.bounds, { left: 11, top: 0, width: 1, height: 1 });
  assert.equal(mask.solid(11, 0), true);
  const dot = new hs.Mask({ alpha: Uint8Array.of(1), width: 1, height: 1 });
  assert.deepEqual([10, 11].map((dx) => mask.overlaps(dot, dx, 0)), [false, true]);
  assert.equal(hs.overlaps({ shape: hs.pixels(mask), position: [4, 0] }, wall), true);
});

test('maths is exact', () => {
  assert.deepEqual([hs.sqrt(2), hs.sin(30, 10), hs.cos(180), hs.atan2(1, 1)], [362 / 256, 5, -1, 45]);
  assert.equal(hs.mulDiv(1e6, 1e6, 4e6), 250000);
  assert.equal(hs.normalDot([-1, 0], [5, 2]), -5);
  assert.deepEqual(hs.normalTimes([0, -1], 3), { x: 0, y: -3, z: 0 });
  assert.throws(() => hs.sqrt(-1), { code: 'outOfRange' });
});

test('a detector reads the first `count` values of each kind of array', () => {
  const shots = { count: 2, x: Float64Array.of(9, 0, 150, 150).subarray(1), y: Float32Array.of(500, -40, -40) };
  const targets = { ...crowdAt(160, 0, 2), frame: Uint16Array.of(99, 0), facing: Int8Array.of(0, -1) };
  const pairs = new hs.Detector().detect({ model: bullet(), crowd: shots }, { model: fighter(), crowd: targets });
  assert.deepEqual(pairs.toArray(), [{ attacker: 1, target: 1, attackZone: 0, targetZone: 0, time: hs.END_OF_TICK }]);
});

test('a side chooses its role, and may be empty', () => {
  const detector = new hs.Detector();
  const side = { model: fighter(), crowd: crowdAt(0, 0, 3), role: 'body' };
  assert.equal(detector.detect(side, side).length, 9);
  assert.equal(detector.detect(side, { ...side, crowd: crowdAt(0, 0, 0) }).length, 0);
});
