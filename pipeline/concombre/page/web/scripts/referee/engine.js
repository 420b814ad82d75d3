// A word against the rules of its round. Mirrors referee/engine.py.
//
// `check` and `round` resolve to cases: {verdict, meant, claim, disputes, rulings}. The verdict is Python's, to the
// letter, but for its suggestions: the page asks for those afterwards, so that no verdict waits for them.

import { fold, initial, normalise } from "#page/french/spelling.js";
import { explain, kinship, mayBeOneWord } from "#page/referee/kinship.js";
import { format, SEQUENCE_RESTARTS_AFTER, STATUSES, syllablesText, text } from "#page/referee/messages.js";
import { exactly, plainly } from "#page/referee/reading.js";
import { RuledLexicon } from "#page/referee/ruled_lexicon.js";
import { fit } from "#page/referee/senses.js";
import { asWrittenAtSchool } from "#page/referee/written_syllables.js";
import { ALSO_NAME, ESTIMATED, FIRST_NAME, NAMESAKE, parts, unpackReadings } from "#page/store/entry.js";
import { topicOf } from "#page/themes.js";

const NAME_FLAGS = [NAMESAKE, ALSO_NAME, FIRST_NAME];

/** The rules that a word breaks, and what else the table should know. */
class Findings {
  constructor() {
    this.outcome = "valid";
    this.reasons = [];
    this.notes = [];
    /** What a lasting ruling could settle: {on: "word", "count" or "pair", outcome, other: the pair's word}. */
    this.disputes = [];
    /** The rulings that the verdict rests on. */
    this.rulings = [];
  }

  add(outcome, code, message, dispute) {
    if (dispute) this.disputes.push({ ...dispute, outcome });
    this.outcome = [outcome, this.outcome].includes("invalid") ? "invalid" : "debatable";
    if (!this.reasons.some((reason) => reason.code === code && reason.message === message)) {
      this.reasons.push({ code, message });
    }
  }

  note(note) {
    if (!this.notes.includes(note)) this.notes.push(note);
  }

  follow(ruling) {
    if (!this.rulings.includes(ruling)) this.rulings.push(ruling);
    if (ruling.note) this.note(text("house_note", ruling));
  }
}

export class Referee {
  constructor(rulings, houseRules) {
    this.ruled = new RuledLexicon(rulings);
    this.houseRules = houseRules;
  }

  /** The word that a hurried typing means on a theme, with the house rulings laid over it. */
  async read(typed, topic) {
    const meant = await this.ruled.read(typed, topic?.listed);
    return { ...meant, entry: this.counted(meant.entry) };
  }

  /** The word as it is written. */
  async entry(word) {
    return this.counted((await this.ruled.readAsWritten(word)).entry);
  }

  /** The entry with its syllables as this table counts them. */
  counted(entry) {
    return this.houseRules.written_syllables ? asWrittenAtSchool(entry) : entry;
  }

  async check(word, { said, ...round } = {}) {
    const claim = { ...(await checkedRound(round)), said: [], vote: null };
    for (const other of said ?? []) claim.said.push(await this.read(other, claim.topic));
    return this.judge(word, claim);
  }

  /**
   * Judge words in the order said; without `syllables` the round is a sequence.
   * A refused word still takes its step and blocks its root, since the vote comes afterwards.
   * `votes` says, by step, which words the table has accepted (true) or refused (false) for this round.
   */
  async round(words, { votes = [], ...round }) {
    const rules = await checkedRound(round);
    const cases = [];
    for (const [step, word] of words.entries()) {
      const said = cases.map(({ meant }) => meant);
      const claim = { ...rules, said, vote: votes[step] ?? null };
      if (claim.syllables === null) {
        const before = said[step - 1]?.entry.syllables ?? null;
        claim.syllables = this.after(step);
        claim.followsOn = before === null ? null : this.after(before);
      }
      cases.push(await this.judge(word, claim));
    }
    return cases;
  }

  after(count) {
    return (this.houseRules.sequence_restarts ? count % SEQUENCE_RESTARTS_AFTER : count) + 1;
  }

  async judge(word, claim) {
    const meant = await this.read(word, claim.topic);
    const { entry, twins } = meant;
    const found = new Findings();
    if (!meant.asTyped) {
      found.note(text("understood", entry));
      if (twins.length > 0) found.note(otherSpellingsNote(twins));
    }
    const asRead = found.notes.length;
    await this.judgeClaim(meant, claim, found);
    if (claim.vote !== null) followVote(claim.vote, found, asRead);
    const others = unpackReadings(entry.others);
    const counts = [entry, ...others].map(({ syllables }) => syllables).filter((count) => count !== null);
    const verdict = {
      input: word,
      word: entry.word,
      verdict: found.outcome,
      reasons: found.reasons,
      syllables: entry.syllables,
      accepted: counts.sort((a, b) => a - b),
      split: parts(entry.split, "/"),
      estimated: entry.flags.includes(ESTIMATED),
      lemma: entry.lemma,
      roots: parts(entry.roots),
      suggestions: [],
      source: claim.vote === null ? entry.source : "house",
      notes: found.notes,
    };
    if (claim.topic && !claim.topic.letter) {
      const [level, why] = await fit(entry, claim.topic);
      verdict.fit = level;
      if (why) verdict.notes.push(why);
    }
    return { verdict, meant, claim, disputes: found.disputes, rulings: found.rulings };
  }

  async judgeClaim(meant, claim, found) {
    const { entry } = meant;
    const status = STATUSES[entry.status];
    if (entry.status === "phrase" && this.houseRules.phrases) {
      found.note(text("phrase_valid"));
    } else if (status.verdict !== "valid") {
      found.add(status.verdict, status.code, format(status.message, entry), { on: "word" });
      if (entry.status === "phrase") found.note(text("phrase_off"));
    }
    if (entry.status === "typed_name") found.note(text("lower_case_valid", entry));
    if (meant.capitalised && entry.status === "ok" && NAME_FLAGS.some((flag) => entry.flags.includes(flag))) {
      found.note(text("namesake", entry));
    }
    if (claim.syllables !== null) this.judgeCount(entry, claim, found);
    else if (entry.others) found.note(otherReadingsNote(unpackReadings(entry.others)));
    if (claim.letter && initial(entry.word) !== claim.letter) {
      found.add("invalid", "letter", text("wrong_letter", claim));
    }
    for (const other of claim.said) judgeKinship(meant, other, await this.ruled.pairs(), found);
    await this.noteRulings(meant, found);
  }

  /** What the verdict owes to the table. */
  async noteRulings({ entry, asName, singular }, found) {
    const onSingular = singular ? await this.ruled.rulingOn(singular) : null;
    const onWord = await this.ruled.rulingOn(entry.word);
    const onName = asName ? await this.ruled.rulingOn(entry.word, true) : null;
    // A word that is allowed may still break the round's rules, and is then not called accepted.
    if (entry.status === "house_valid" && found.reasons.length === 0) found.note(text("house_valid"));
    if (onName?.verdict) found.note(text("house_name", entry));
    if (onSingular?.syllables || onWord?.syllables) found.note(text("house_count"));
    if (onSingular?.root || onWord?.root) found.note(text("house_root"));
    for (const ruling of [onSingular, onWord, onName]) if (ruling) found.follow(ruling);
  }

  judgeCount(entry, { syllables: needed, followsOn }, found) {
    if (entry.syllables === needed) return;
    if (entry.syllables === null) {
      found.add("invalid", "syllables", text("no_count", { needed }));
      return;
    }
    const count = syllablesText(entry.syllables);
    const sounded = withCount(entry.final_e, needed);
    const other = withCount(entry.others, needed);
    if (sounded) {
      found.note(
        text(this.houseRules.final_e ? "final_e" : "final_e_off", { reading: readingText(sounded) }),
      );
      if (this.houseRules.final_e) return;
    }
    if (other) {
      const message = text("other_reading", { count, reading: readingText(other) });
      found.add("debatable", "syllables", message, { on: "count" });
    } else if (entry.syllables === followsOn) {
      found.add("debatable", "syllables", text("follows_on", { needed }));
    } else {
      found.add("invalid", "syllables", text("wrong_count", { count, needed }), { on: "count" });
    }
  }

  /** The other spellings that would change the verdict, then the words of which this may be a slip. */
  async suggestions({ verdict, meant, claim }) {
    const { entry } = meant;
    if (claim.vote !== null) return [];
    const { corrections, homophones, twinsInUse } = await import("#page/referee/suggestions.js");
    const twins = twinsInUse(meant, meant.asTyped && verdict.verdict === "valid");
    const respelt = await keep(
      twins,
      async (twin) => (await this.outcome(await this.entry(twin.word), claim)) !== verdict.verdict,
    );
    const wordsOf = (entries) => [...new Set(entries.map(({ word }) => word))];
    if ((meant.asName && entry.status !== "proper_noun") || entry.status === "maybe_acronym")
      return wordsOf([entry, ...respelt]);
    const entriesOf = (words) => Promise.all(words.map((word) => this.entry(word)));
    let others = await entriesOf(await corrections(meant));
    if (others.length === 0 && verdict.reasons.some(({ code }) => ["letter", "same_root"].includes(code))) {
      others = await keep(
        await entriesOf(await homophones(entry)),
        async (other) =>
          other.syllables === entry.syllables && (await this.outcome(other, claim)) === "valid",
      );
    }
    return wordsOf([...respelt, ...others.filter(({ status }) => status !== "house_invalid")]);
  }

  /** The verdict that another word would get in the same place. */
  async outcome(entry, claim) {
    const found = new Findings();
    await this.judgeClaim(plainly(entry), claim, found);
    return found.outcome;
  }

  /** What to type for a word that was tapped: the word itself, in quotation marks if it would be misread. */
  async typingOf(word, topic) {
    return (await this.read(word, topic)).entry.word === word.toLowerCase() ? word : exactly(word);
  }
}

function judgeKinship(meant, said, pairs, found) {
  const [entry, other] = [meant.entry, said.entry];
  const named = { other: other.word };
  if (normalise(other.word) === normalise(entry.word)) {
    found.add("invalid", "same_root", text("repeat", named));
    return;
  }
  const { level, root, ruling } = kinship(entry, other, pairs);
  const dispute = entry.lemma !== other.lemma && { on: "pair", ...named };
  if (level === "same") found.add("invalid", "same_root", text("same_root", named), dispute);
  else if (!ruling && mayBeOneWord(meant, said))
    found.add("debatable", "same_root", text("maybe_repeat", named));
  else if (level === "debatable") found.add("debatable", "same_root", text("arguable_root", named), dispute);
  if (ruling) {
    found.note(text(ruling.related ? "house_related" : "house_unrelated", named));
    found.follow(ruling);
  } else if (root !== null) {
    found.note(explain(entry, other, root));
  } else {
    for (const outsider of [entry, other]) {
      if (!outsider.family) found.note(text("roots_not_compared", outsider));
    }
  }
}

/** The vote stands in for the rules. Their disputes are kept, so that it can be made to last. */
function followVote(isAccepted, found, notesKept) {
  Object.assign(found, {
    outcome: "valid",
    reasons: [],
    rulings: [],
    notes: found.notes.slice(0, notesKept),
  });
  if (isAccepted) found.note(text("round_accepted"));
  else found.add("invalid", "house_rule", text("round_refused"));
}

export function otherSpellingsNote(twins) {
  return text("other_spellings", { words: twins.map((twin) => twin.word).join(", ") });
}

export function otherReadingsNote(readings) {
  return text("other_readings", { readings: readings.map(readingText).join(", ") });
}

async function keep(words, test) {
  const passed = await Promise.all(words.map(test));
  return words.filter((_, at) => passed[at]);
}

function withCount(packed, count) {
  return unpackReadings(packed).find(({ syllables }) => syllables === count);
}

function readingText(reading) {
  return reading.split || syllablesText(reading.syllables);
}

async function checkedRound({ syllables, letter, theme }) {
  const topic = await topicOf(theme);
  const asked = checkedLetter(letter);
  if (asked && topic?.letter && asked !== topic.letter) {
    throw new RangeError(`the theme is the letter ${topic.letter}, so the letter cannot be ${asked}.`);
  }
  return { syllables: checkedCount(syllables), letter: asked ?? topic?.letter ?? null, topic };
}

function checkedCount(syllables = null) {
  if (syllables !== null && !(Number.isInteger(syllables) && syllables >= 1)) {
    throw new RangeError(`syllables must be a whole number from 1 up, not ${JSON.stringify(syllables)}.`);
  }
  return syllables;
}

function checkedLetter(letter) {
  if (!letter) return null;
  const bare = fold(normalise(letter));
  if (letter.trim().length > 2 || !/^[a-z]$/.test(bare)) {
    throw new RangeError(`the letter must be one letter from A to Z, not '${letter.slice(0, 20)}'.`);
  }
  return bare.toUpperCase();
}
