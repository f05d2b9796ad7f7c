// Each contender has variants. A variant takes a pass, and returns the function that finds a tick's pairs.
import { Box, RBush, System } from 'check2d';
import Flatbush from 'flatbush';
import * as hs from 'hitspark';

await hs.init();

function hitspark({ attacks, bodies }) {
  const side = ({ boxes, count, x, y, frame, facing }, role) => {
    const frames = boxes.map((slots) => ({ zones: slots.map((box) => ({ role, shape: hs.box(...box) })) }));
    return { model: new hs.Model({ animations: [{ name: 'all', frames }] }), crowd: { count, x, y, frame, facing } };
  };
  const [detector, attackers, targets] = [new hs.Detector(), side(attacks, 'attack'), side(bodies, 'body')];
  return (pairs) => {
    for (const pair of detector.detect(attackers, targets)) {
      pairs.add(pair.attacker * attacks.slots + pair.attackZone, pair.target * bodies.slots + pair.targetZone);
    }
  };
}

/** Returns the function that works out where a swarm's boxes are, four numbers each, with no branch on facing. */
function placer({ boxes, count, slots, x, y, frame, facing }) {
  const mirrored = ([left, top, right, bottom]) => [-right, top, -left, bottom];
  const table = Float32Array.from(boxes.flatMap((each) => [...each, ...each.map(mirrored)]).flat());
  const placed = new Float32Array(count * slots * 4);
  return () => {
    for (let i = 0, to = 0; i < count; i++) {
      for (let slot = 0, from = (frame[i] * 2 + facing[i]) * slots * 4; slot < slots; slot++) {
        placed[to++] = table[from++] + x[i];
        placed[to++] = table[from++] + y[i];
        placed[to++] = table[from++] + x[i];
        placed[to++] = table[from++] + y[i];
      }
    }
    return placed;
  };
}

/** A peer keeps one side in its index, and searches that with each box of the other. */
function eitherWay(name, peer) {
  const start = (swapped) => ({ attacks, bodies }) => {
    const [indexed, asking] = (swapped ? [attacks, bodies] : [bodies, attacks]).map(placer);
    const find = peer(indexed());
    return (pairs) => find(indexed(), asking(), pairs, swapped);
  };
  return [[`${name}, bodies indexed`, start(false)], [`${name}, attacks indexed`, start(true)]];
}

// Its index is static, so it is built for each tick.
const flatbush = (nodeSize) => () => (indexed, asking, pairs, swapped) => {
  const index = new Flatbush(indexed.length / 4, nodeSize, Float32Array);
  for (let at = 0; at < indexed.length; at += 4) {
    index.add(indexed[at], indexed[at + 1], indexed[at + 2], indexed[at + 3]);
  }
  index.finish();
  for (let at = 0; at < asking.length; at += 4) {
    for (const found of index.search(asking[at], asking[at + 1], asking[at + 2], asking[at + 3])) {
      if (swapped) pairs.add(found, at >> 2);
      else pairs.add(at >> 2, found);
    }
  }
};

const anyArea = () => ({ minX: 0.5, minY: 0.5, maxX: 0.5, maxY: 0.5 });

// Only its tree is searched: these are upright boxes, so its much slower test of polygons is left out.
function searchTree(system, indexed, asking, pairs, swapped) {
  const area = anyArea();
  for (let at = 0; at < asking.length; at += 4) {
    const minX = area.minX = asking[at], minY = area.minY = asking[at + 1];
    const maxX = area.maxX = asking[at + 2], maxY = area.maxY = asking[at + 3];
    for (const { userData: found } of system.search(area)) {
      const box = found * 4;
      if (indexed[box] > maxX || indexed[box + 1] > maxY) continue;
      if (indexed[box + 2] < minX || indexed[box + 3] < minY) continue;
      if (swapped) pairs.add(found, at >> 2);
      else pairs.add(at >> 2, found);
    }
  }
}

// Its usual way: bodies stay in the system, and padding spares those that move little.
const check2dMoved = (padding) => (first) => {
  const system = new System();
  const bodies = Array.from({ length: first.length / 4 }, (_, userData) => new Box({}, 1, 1, { padding, userData }));
  return (indexed, ...rest) => {
    bodies.forEach((body, id) => {
      const [left, top] = [indexed[id * 4], indexed[id * 4 + 1]];
      const [width, height] = [indexed[id * 4 + 2] - left, indexed[id * 4 + 3] - top];
      if (body.scaleX !== width || body.scaleY !== height) body.setScale(width, height, false);
      system.insert(body.setPosition(left, top, false));
    });
    searchTree(system, indexed, ...rest);
  };
};

// The tree under its system, used bare.
const check2dLoaded = (first) => {
  const tree = new RBush();
  const bodies = Array.from({ length: first.length / 4 }, (_, userData) => Object.assign(anyArea(), { userData }));
  return (indexed, ...rest) => {
    bodies.forEach((body, id) => {
      body.minX = indexed[id * 4];
      body.minY = indexed[id * 4 + 1];
      body.maxX = indexed[id * 4 + 2];
      body.maxY = indexed[id * 4 + 3];
    });
    searchTree(tree.clear().load(bodies), indexed, ...rest);
  };
};

export const contenders = {
  hitspark: [['detector', hitspark]],
  flatbush: [4, 8, 16, 32].flatMap((nodeSize) => eitherWay(`nodes of ${nodeSize}`, flatbush(nodeSize))),
  check2d: [...eitherWay('moved', check2dMoved(16)), ...eitherWay('loaded each tick', check2dLoaded)],
};
