// Chance that a text decides, alike in every browser. Saved games and shared codes rely on it: never change it.

/** The 32 bits of a text's FNV-1a hash, taken over its code points. */
export function hashed(text) {
  let hash = 0x811c9dc5;
  for (const character of text) hash = Math.imul(hash ^ character.codePointAt(0), 0x01000193);
  return hash >>> 0;
}

export class Chance {
  constructor(seed) {
    this.state = hashed(seed);
  }

  /** From 0 up to 1: a counter, scrambled as MurmurHash3 ends. */
  fraction() {
    this.state = (this.state + 0x9e3779b9) >>> 0;
    let bits = Math.imul(this.state ^ (this.state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  }

  below(count) {
    return Math.floor(this.fraction() * count);
  }

  shuffled(items) {
    const left = [...items];
    return items.map(() => left.splice(this.below(left.length), 1)[0]);
  }
}
