// The families and shown roots of a shard's lemmas. page/packing/kin.py describes the format.

import { FULL_WEIGHT, packWeights } from "#page/store/entry.js";
import { items } from "#page/store/shapes.js";

const RECENT = 34;
const FIRST_RECENT = 14;
const SHOWN = 32;

function relative(told, base) {
  if (told[0] === "=") return told.slice(1);
  return base.slice(Number.parseInt(told[0], 36), base.length - Number.parseInt(told[1], 36)) + told.slice(2);
}

export class KinReader {
  constructor(heads, toldLemmas, lines) {
    Object.assign(this, { heads, toldLemmas, lines });
  }

  lemma(group) {
    return relative(this.toldLemmas[group] || "00", this.heads[group]);
  }

  /** A group's lemma, then the members of its line as they are told. */
  told(group) {
    return [this.lemma(group), ...items(this.lines[group])];
  }

  /** The root at a place in a group's line; a recent one is looked for in the lines before. */
  root(group, member) {
    let back = member.charCodeAt(1) - FIRST_RECENT;
    if (back >= RECENT) return relative(member.slice(1), this.lemma(group));
    for (let earlier = group - 1; ; earlier -= 1) {
      const told = this.told(earlier);
      if (back < told.length) return back === 0 ? told[0] : this.root(earlier, told[back]);
      back -= told.length;
    }
  }

  of(group) {
    const [lemma, ...members] = this.told(group);
    const weights = new Map([[lemma, FULL_WEIGHT]]);
    const shown = [];
    for (const member of members) {
      const root = this.root(group, member);
      weights.set(root, member.charCodeAt(0) % SHOWN);
      if (member.charCodeAt(0) & SHOWN) shown.push(root);
    }
    return { lemma, roots: shown.join("|") || lemma, family: packWeights(weights) };
  }
}
