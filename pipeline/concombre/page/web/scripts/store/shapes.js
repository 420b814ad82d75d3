// From a head word and a run of shapes to words and their readings. page/packing/shapes.py describes the format.

/** Items that each end with a bar. */
export function items(field) {
  return field ? field.slice(0, -1).split("|") : [];
}

/** The cuts that are in one list but not in both. */
function toggled(cuts, changes) {
  if (changes.length === 0) return cuts;
  const kept = cuts.filter((cut) => !changes.includes(cut));
  return kept.concat(changes.filter((cut) => !cuts.includes(cut))).sort((a, b) => a - b);
}

function reading(told, word, model) {
  if (told === "=") return { cuts: model, split: "", syllables: null };
  if (told[0] === "=") return { cuts: model, split: "", syllables: model.length + Number(told.slice(1)) };
  const cuts = toggled(model, told ? told.split(".").map((distance) => word.length - distance) : []);
  let split = word.slice(0, cuts[0]);
  for (let at = 0; at < cuts.length; at += 1) split += `/${word.slice(cuts[at], cuts[at + 1])}`;
  return { cuts, split, syllables: cuts.length + 1 };
}

function packed(readings) {
  return readings.map(({ syllables, split }) => `${syllables}:${split}`).join("|");
}

/** {word, syllables, split, others, final_e} for each shape. `guess` finds the ends of syllables, roughly. */
export function spelledForms(head, shapes, guess) {
  let word = head;
  let main = { cuts: [...word.matchAll(guess)].map((found) => found.index + found[0].length) };
  let others = [];
  return shapes.map((shape) => {
    const kept = word.length - shape.dropped;
    const inCommon = (cuts) => cuts.filter((cut) => cut < kept);
    const added = others.length > 0 ? inCommon(toggled(others[0].cuts, main.cuts)) : [];
    word = word.slice(0, kept) + shape.added;
    main = reading(shape.main, word, inCommon(main.cuts));
    others = items(shape.others).map((told) => reading(told, word, toggled(main.cuts, added)));
    const sounded = items(shape.finalE).map((told) => reading(told, word, main.cuts));
    return {
      word,
      syllables: main.syllables,
      split: main.split,
      others: packed(others),
      final_e: packed(sounded),
    };
  });
}
