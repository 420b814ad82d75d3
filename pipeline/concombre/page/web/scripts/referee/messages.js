// messages.json: the wording, patterns and thresholds that both referees read. Mirrors referee/messages.py.

import { DATA } from "#page/readers/embedded.js";

export const {
  statuses: STATUSES,
  sources: SOURCES,
  verdicts: VERDICTS,
  slip_costs: SLIP_COSTS,
  suggestions: SUGGESTIONS,
  mute_endings: MUTE_ENDINGS,
  keyboard: KEYBOARD,
  status_kinds: STATUS_KINDS,
  most_senses: MOST_SENSES,
  common_frequency: COMMON_FREQUENCY,
  far_commoner: FAR_COMMONER,
  noun_flags_after: NOUN_FLAGS_AFTER,
  likely_strength: LIKELY_STRENGTH,
  plain_relative_weight: PLAIN_RELATIVE_WEIGHT,
  same_root_score: SAME_ROOT_SCORE,
  arguable_root_score: ARGUABLE_ROOT_SCORE,
  sequence_restarts_after: SEQUENCE_RESTARTS_AFTER,
} = DATA.messages;

export function isValid(entry) {
  return STATUSES[entry.status].verdict === "valid";
}

export function format(template, values) {
  return template.replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

export function text(name, values) {
  return format(DATA.messages.texts[name], values);
}

export function syllablesText(count) {
  return count === 1 ? text("one_syllable") : text("syllables", { count });
}

export function countsText(counts) {
  const last = counts[counts.length - 1];
  return counts.length > 1
    ? text("either_count", { others: counts.slice(0, -1).join(", "), last })
    : syllablesText(last);
}

export function pattern(name, flags) {
  return new RegExp(DATA.messages.patterns[name], flags);
}
