// The game of the day: a solo game whose code is the date, so that friends play the same cards and compare.

import { textToCopy } from "#page/game_ui/copying.js";
import { open, start, state } from "#page/game_ui/state.js";
import { LEVEL_NAMES, rankOf } from "#page/game_ui/wording.js";
import { isEarned } from "#page/play/bests.js";
import { YOU } from "#page/play/contest.js";
import { soloNames } from "#page/play/rivals.js";
import { saved, wasSeen } from "#page/play/saved.js";
import { byId, counted } from "#page/referee_ui/dom.js";

const RIVAL_COUNT = 2;
const SQUARES_IN_A_ROW = 8;

/** The date where the player is, as 2027-01-31. */
function today() {
  const now = new Date();
  return new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

function dayText(day) {
  const text = new Date(`${day}T12:00`).toLocaleDateString("fr", { dateStyle: "long" });
  return text.replace(/^1 /, "1er ");
}

/** Whether the solo game that is saved is today's, at the level chosen. */
export function isDailySaved() {
  return saved.games.solo?.day === today() && saved.games.solo.level === saved.choices.level;
}

export function dailyCaption() {
  if (isDailySaved()) return "La reprendre, ou revoir le résultat";
  return wasSeen({ code: today() })
    ? "Déjà vue\u00a0: elle ne compte plus"
    : "Les mêmes cartes pour tout le monde";
}

export function playDaily() {
  if (isDailySaved()) return open("solo");
  const [day, { level }] = [today(), saved.choices];
  start("solo", { code: day, day, length: "short", names: soloNames(RIVAL_COUNT), level });
}

/** The day's first result is kept apart from its game, which the next one replaces. */
export function keepDailyResult({ record, stage }) {
  if (stage === "over" && record.day && saved.daily?.day !== record.day) {
    saved.daily = { day: record.day, result: dailyResult() };
  }
}

export function todaysResult() {
  return saved.daily?.day === today() && textToCopy(saved.daily.result, "Copier le résultat");
}

/** It gives away no theme and no word. */
export function dailyResult() {
  const { record, outcomes, scores } = state.session;
  const squares = outcomes.map((outcome, at) => {
    const square = outcome.losers.includes(YOU) ? "🟥" : isEarned(outcome) ? "🟩" : "🟨";
    return at % SQUARES_IN_A_ROW === 0 ? `\n${square}` : square;
  });
  const rank = rankOf(YOU) === 1 ? "1re" : `${rankOf(YOU)}e`;
  const result = `${LEVEL_NAMES[record.level]}\u00a0: ${rank} place sur ${scores.length}, ${counted(scores[YOU], "carte")}`;
  const caveat = record.isFair ? "" : " (partie rejouée ou corrigée)";
  return `${byId("game-name").textContent}, ${dayText(record.day)}\n${result}${caveat}${squares.join("")}`;
}
