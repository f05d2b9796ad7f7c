// Two of the scenes of bench/scene.cpp, in typed arrays. Every number is a whole count of 1/256 px, so
// floats hold them exactly.
const wrap = (value) => BigInt.asUintN(64, value);
const frames = 16;

function mix(z) {
  z = wrap((z ^ (z >> 30n)) * 0xBF58476D1CE4E5B9n);
  z = wrap((z ^ (z >> 27n)) * 0x94D049BB133111EBn);
  return z ^ (z >> 31n);
}

function generator(state) {
  return (low, high) => {
    state = wrap(state + 0x9E3779B97F4A7C15n);
    return low + Number(mix(state) % BigInt(high - low + 1));
  };
}

class Swarm {
  constructor(between, [count, slots, width, height, speed, least, most, offset]) {
    Object.assign(this, { count, slots, width, height });
    for (const name of ['x', 'y', 'vx', 'vy']) this[name] = new Float32Array(count);
    for (const name of ['phase', 'frame', 'facing']) this[name] = new Uint8Array(count);
    for (let i = 0; i < count; i++) {
      this.x[i] = between(0, width * 256 - 1) / 256;
      this.y[i] = between(0, height * 256 - 1) / 256;
      this.vx[i] = between(-speed * 256, speed * 256) / 256;
      this.vy[i] = between(-speed * 256, speed * 256) / 256;
      this.frame[i] = this.phase[i] = between(0, frames - 1);
    }
    /** By frame and slot, facing right: left, top, right and bottom. */
    this.boxes = Array.from({ length: frames }, () => Array.from({ length: slots }, () => {
      const [w, h] = [between(least, most), between(least, most)];
      const [x, y] = [between(-offset, offset), between(-offset, offset)];
      return [x - w / 2, y - h / 2, x + w / 2, y + h / 2];
    }));
  }

  move(tick) {
    const { x, y, vx, vy } = this;
    for (let i = 0; i < this.count; i++) {
      if (x[i] + vx[i] < 0 || x[i] + vx[i] >= this.width) vx[i] = -vx[i];
      if (y[i] + vy[i] < 0 || y[i] + vy[i] >= this.height) vy[i] = -vy[i];
      x[i] += vx[i];
      y[i] += vy[i];
      this.frame[i] = (this.phase[i] + (tick >> 2)) % frames;
      this.facing[i] = vx[i] < 0;
    }
  }
}

/** A pass tests one swarm's attacks against another's bodies. */
function passesOf(seed, ...defs) {
  const between = generator(seed);
  const swarm = (def) => new Swarm(between, def);
  return defs.map(([attacks, bodies]) => ({ attacks: swarm(attacks), bodies: swarm(bodies) }));
}

/** `firstTick` is the checksum that bench/scene.cpp pins. */
export const scenes = {
  shmup: {
    make: () => passesOf(
      2n,
      [[2000, 1, 1920, 1080, 16, 6, 14, 2], [200, 3, 1920, 1080, 3, 16, 48, 24]],
      [[10000, 1, 1920, 1080, 4, 4, 12, 1], [2, 1, 1920, 1080, 5, 6, 6, 0]],
    ),
    firstTick: 0xb30174b6ec41f1b7n,
    ticks: 200,
  },
  horde: {
    make: () => passesOf(4n, [[20000, 1, 16384, 16384, 12, 8, 16, 2], [20000, 1, 16384, 16384, 2, 24, 48, 4]]),
    firstTick: 0xd2d2d6b88be06ae3n,
    ticks: 48,
  },
};

/** Where each contender puts what it finds. A box's id is its entity's index times the slots, plus its slot. */
export class Pairs {
  ids = new Uint32Array(1 << 16);
  length = 0;

  add(attack, body) {
    this.ids[this.length++] = attack;
    this.ids[this.length++] = body;
  }

  checksum(pass) {
    let sum = 0n;
    for (let i = 0; i < this.length; i += 2) {
      sum += mix((BigInt(pass) << 60n) + (BigInt(this.ids[i]) << 32n) + BigInt(this.ids[i + 1]) + 1n);
    }
    return wrap(sum);
  }
}
