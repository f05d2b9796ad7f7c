// src/base/hash.hpp.
const wrap = (value) => BigInt.asUintN(64, value);

export function mix(z) {
  z = wrap((z ^ (z >> 30n)) * 0xBF58476D1CE4E5B9n);
  z = wrap((z ^ (z >> 27n)) * 0x94D049BB133111EBn);
  return z ^ (z >> 31n);
}

export class Hash {
  value = 0n;

  add(...values) {
    for (const value of values) {
      if (typeof value === 'string') this.add(value.length, ...new TextEncoder().encode(value));
      else this.value = mix(wrap(this.value + 0x9E3779B97F4A7C15n + BigInt(value)));
    }
    return this;
  }

  addFixed(...values) {
    return this.add(...values.map((value) => value * 256));
  }

  addNormal({ x, y }) {
    return this.add(x * 2 ** 24, y * 2 ** 24);
  }
}
