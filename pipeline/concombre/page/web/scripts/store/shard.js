// One shard of the lexicon. page/packing/forms.py describes the format.
// A look-up decodes only the few groups of forms that may hold its key.

import { keyOf } from "#page/french/spelling.js";
import { frontDecoded, lines, numberAt } from "#page/readers/embedded.js";
import { KinReader } from "#page/store/kin.js";
import { spelledForms } from "#page/store/shapes.js";

const letterKeys = new Map();

function letterKey(letter) {
  if (!letterKeys.has(letter)) letterKeys.set(letter, keyOf(letter));
  return letterKeys.get(letter);
}

/** How many letters of `word`, from its start, agree with `key`. */
function agreeing(word, key) {
  let at = 0;
  for (let inKey = 0; at < word.length; at += 1) {
    if (word.charCodeAt(at) === key.charCodeAt(inKey)) {
      inKey += 1;
    } else {
      const folded = letterKey(word[at]);
      if (!key.startsWith(folded, inKey)) break;
      inKey += folded.length;
    }
  }
  return at;
}

export class Shard {
  /** `tables` gives `shape(number)`, `traits(number)` and the `guess` pattern. */
  constructor(sections, tables) {
    const [heads, headShapes, shapes, headTraits, traits, frequencies, lemmas, kin, verbatim] = sections;
    Object.assign(this, { tables, headShapes, headTraits, frequencies });
    this.heads = frontDecoded(heads);
    this.shapes = lines(shapes);
    this.traits = lines(traits);
    this.kin = new KinReader(this.heads, lines(lemmas), lines(kin));
    this.verbatim = JSON.parse(verbatim);
  }

  /** How many letters of its head all the forms of a group keep. */
  stemLength(group) {
    const shapes = this.shapes[group];
    let length = this.heads[group].length;
    let stem = length;
    for (let step = 0; step < shapes.length; step += 1) {
      const { dropped, added } = this.tables.shape(numberAt(shapes, step));
      stem = Math.min(stem, length - dropped);
      length += added.length - dropped;
    }
    return stem;
  }

  /** Call `visit` with the traits of each form of a group. */
  eachTraits(group, visit) {
    const changes = this.traits[group];
    let traits = this.tables.traits(numberAt(this.headTraits, group));
    visit(traits);
    for (let step = 0; step < this.shapes[group].length; step += 1) {
      const changed = step < changes.length && numberAt(changes, step);
      if (changed) traits = this.tables.traits(changed);
      visit(traits);
    }
  }

  /** Where a group's frequencies start: they are stored end to end, so those before it must be counted. */
  firstFrequency(group) {
    this.starts ??= [0];
    let count = this.starts[this.starts.length - 1];
    const add = (traits) => {
      count += traits.hasFrequency;
    };
    while (this.starts.length <= group) {
      this.eachTraits(this.starts.length - 1, add);
      this.starts.push(count);
    }
    return this.starts[group];
  }

  /** [key, rank, entry] for each form of a group. */
  group(group) {
    const codes = [this.headShapes[group], ...this.shapes[group]];
    const shapes = codes.map((code) => this.tables.shape(numberAt(code, 0)));
    const spelled = spelledForms(this.heads[group], shapes, this.tables.guess);
    const { lemma, roots, family } = this.kin.of(group);
    const forms = [];
    let next;
    this.eachTraits(group, ({ status, source, flags, hasFrequency }) => {
      const { word, syllables, split, others, final_e } = spelled[forms.length];
      if (hasFrequency) next = next === undefined ? this.firstFrequency(group) : next + 1;
      const frequency = hasFrequency ? numberAt(this.frequencies, next) : 0;
      const entry = {
        word,
        status,
        source,
        syllables,
        split,
        others,
        final_e,
        lemma,
        roots,
        family,
        frequency,
        flags,
      };
      forms.push([keyOf(word), shapes[forms.length].rank, entry]);
    });
    return forms;
  }

  /** The entries that share a key, the likeliest first. */
  spellings(key) {
    const forms = [...this.verbatim];
    this.heads.forEach((head, group) => {
      if (agreeing(head, key) >= this.stemLength(group)) forms.push(...this.group(group));
    });
    return forms
      .filter(([other]) => other === key)
      .sort((a, b) => a[1] - b[1])
      .map(([, , entry]) => entry);
  }
}
