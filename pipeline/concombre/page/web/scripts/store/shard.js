// One shard of the lexicon. page/forms.py and page/shapes.py describe the format.

import { frontDecoded, lines, numberAt } from "#page/files/embedded.js";
import { keyOf } from "#page/french/spelling.js";
import { KinReader, relative } from "#page/store/kin.js";

/** Items that each end with a bar. */
function items(field = "") {
  return field.split("|").slice(0, -1);
}

/** The cuts that are in one list but not in both. */
function toggled(cuts, changes) {
  return [...cuts.filter((cut) => !changes.includes(cut)), ...changes.filter((cut) => !cuts.includes(cut))];
}

function reading(told, word, model) {
  if (told[0] === "=")
    return { cuts: model, split: "", syllables: told === "=" ? null : model.length + Number(told.slice(1)) };
  const changes = told ? told.split(".").map((distance) => word.length - distance) : [];
  const cuts = toggled(model, changes).sort((a, b) => a - b);
  const split = [0, ...cuts].map((start, at) => word.slice(start, cuts[at])).join("/");
  return { cuts, split, syllables: cuts.length + 1 };
}

function packed(readings) {
  return readings.map(({ syllables, split }) => `${syllables}:${split}`).join("|");
}

export class Shard {
  /** `tables` gives `shape(number)`, `traits(number)` and the `guess` pattern. */
  constructor(sections, tables) {
    const [heads, headShapes, shapes, headTraits, traits, frequencies, lemmas, kin, verbatim] = sections;
    Object.assign(this, { tables, frequencies });
    this.heads = frontDecoded(heads);
    this.shapes = lines(shapes).map((others, group) => headShapes[group] + others);
    this.traits = lines(traits).map((others, group) => headTraits[group] + others);
    this.lemmas = lines(lemmas).map((told, group) =>
      told ? relative(told, this.heads[group]) : this.heads[group],
    );
    this.kin = new KinReader(lines(kin), this.lemmas);
    this.verbatim = JSON.parse(verbatim);
  }

  /** The readings of a group's form, found by following the group's shapes from its head. */
  readings(group, lastStep) {
    let word = this.heads[group];
    let main = { cuts: [...word.matchAll(this.tables.guess)].map((found) => found.index + found[0].length) };
    let others = [];
    let shape;
    for (let step = 0; step <= lastStep; step += 1) {
      shape = this.tables.shape(numberAt(this.shapes[group], step));
      const kept = word.length - shape.dropped;
      const inCommon = (cuts) => cuts.filter((cut) => cut < kept);
      const added = others.length > 0 ? inCommon(toggled(others[0].cuts, main.cuts)) : [];
      word = word.slice(0, kept) + shape.added;
      main = reading(shape.main, word, inCommon(main.cuts));
      others = items(shape.others).map((told) => reading(told, word, toggled(main.cuts, added)));
    }
    const sounded = items(shape.finalE).map((told) => reading(told, word, main.cuts));
    return { syllables: main.syllables, split: main.split, others: packed(others), final_e: packed(sounded) };
  }

  /** [key, rank, entry] of each form whose word passes `isWanted`, and of those stored as they are. */
  forms(isWanted) {
    const found = [...this.verbatim];
    let frequenciesRead = 0;
    this.shapes.forEach((shapes, group) => {
      let word = this.heads[group];
      let traits;
      for (let step = 0; step < shapes.length; step += 1) {
        const { dropped, added, rank } = this.tables.shape(numberAt(shapes, step));
        word = word.slice(0, word.length - dropped) + added;
        const changed = step < this.traits[group].length && numberAt(this.traits[group], step);
        if (changed) traits = this.tables.traits(changed);
        const frequency = traits.hasFrequency ? numberAt(this.frequencies, frequenciesRead++) : 0;
        if (isWanted(word)) {
          const { status, source, flags } = traits;
          const entry = {
            word,
            status,
            source,
            ...this.readings(group, step),
            ...this.kin.of(group),
            frequency,
            flags,
          };
          found.push([keyOf(word), rank, entry]);
        }
      }
    });
    return found;
  }

  /** The entries that share a key, the likeliest first. */
  spellings(key) {
    // Folding is the slow part, and a word that ends in another plain letter cannot have this key.
    const mayEndIn = (letter) => letter === key[key.length - 1] || !(letter >= "a" && letter <= "z");
    return this.forms((word) => mayEndIn(word[word.length - 1]) && keyOf(word) === key)
      .filter(([other]) => other === key)
      .sort((a, b) => a[1] - b[1])
      .map(([, , entry]) => entry);
  }
}
