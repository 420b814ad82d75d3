// A game played alone: run the round against the clock, and take the player's words and hand.

import { keepDailyResult } from "#page/game_ui/daily.js";
import { countOf } from "#page/game_ui/dispute.js";
import { holdResult, startLateKeys } from "#page/game_ui/late_keys.js";
import { drawReview, resultText } from "#page/game_ui/solo_review.js";
import {
  clearRefusal,
  drawAdvice,
  drawChallenge,
  drawChoice,
  drawMoves,
  drawNewMoves,
  drawRefusal,
} from "#page/game_ui/solo_round.js";
import { change, state } from "#page/game_ui/state.js";
import { Stopwatch } from "#page/game_ui/stopwatch.js";
import { memory } from "#page/memory.js";
import { noteRound } from "#page/play/bests.js";
import { Chance } from "#page/play/chance.js";
import { Contest, Practice, YOU } from "#page/play/contest.js";
import { LEVELS } from "#page/play/rivals.js";
import { saved } from "#page/play/saved.js";
import { byId, onSubmit } from "#page/referee_ui/dom.js";
import { themes } from "#page/themes.js";

/** No hand is this quick: it is the second half of a double tap. */
const TOO_SOON_MILLISECONDS = 350;
const field = byId("solo-word");
/** The round being played, or just ended: {round, contest, watch}. */
let play = null;
let deckThemes;

function current() {
  if (play && play.round !== state.session?.round) {
    play.watch?.stop();
    play = null;
  }
  return play;
}

function isRunning() {
  return Boolean(current()?.watch) && state.session.stage === "open";
}

/** The rivals' chance comes from the code, so after a reload they do just what they would have done. */
function begin() {
  const { round, record, game, outcomes } = state.session;
  const contest = new (state.mode === "solo" ? Contest : Practice)({
    referee: memory.referee,
    theme: deckThemes.find(({ id }) => id === round.theme) ?? null,
    syllables: countOf(round),
    players: record.names.length,
    level: LEVELS[record.level],
    chance: new Chance(`${game.code} ${round.round}${record.rematch > 0 ? ` ${record.rematch}` : ""}`),
    insisted: outcomes.flatMap(({ honour }) => honour),
  });
  play = { round, contest, watch: null };
  field.value = "";
}

function finish() {
  const { contest, watch } = play;
  watch.stop();
  change((session) => {
    session.take({ ...contest.outcome, paused: state.mode === "solo" && watch.hasPaused });
    noteRound(saved.bests[session.record.level ?? "practice"], session, contest.moves);
    keepDailyResult(session);
  });
}

/** Do something in the round at this instant, then show what has come of it. With no `action`, time just passes. */
async function act(action) {
  if (!isRunning()) return undefined;
  const mine = play;
  const { contest, watch } = mine;
  const result = await (action ? action(contest, watch.read()) : contest.at(watch.read()));
  if (current() !== mine || !isRunning()) return undefined;
  if (contest.outcome) {
    finish();
    const ranOutOfTime = !action && contest.losers.includes(YOU);
    holdResult({ isTyping: ranOutOfTime && field.value !== "" });
    return undefined;
  }
  drawNewMoves(contest);
  drawAdvice(contest, watch.elapsed);
  return result;
}

async function offer(typed, isInsisting = false) {
  if (!/[\p{L}\p{N}]/u.test(typed)) return;
  const heard = await act((contest, time) => contest.offer(time, typed, isInsisting));
  if (!heard) return;
  field.focus({ preventScroll: true });
  if (heard.judged.verdict.verdict !== "invalid" && !heard.recourse) {
    field.value = "";
    return clearRefusal();
  }
  // A word that does not pass is left there, selected: it can be mended, or typed over.
  if (field.value === typed) field.select();
  if (heard.recourse) drawChallenge(heard, play.contest, () => offer(typed, true));
  else await drawRefusal(heard.judged, offer);
}

function slap() {
  act((contest, time) => time >= TOO_SOON_MILLISECONDS && contest.slap(time));
}

function choose(raises) {
  if (!current()?.contest.isChoosing) return;
  field.focus({ preventScroll: true });
  act((contest, time) => contest.choose(time, raises));
}

/** What `board.js` asks of a mode. */
export const solo = {
  focused: field,
  showsTheme: () => Boolean(state.session.outcome),
  mayHelp: () => Boolean(state.session.outcome) || state.mode === "practice",
  mayRule: () => Boolean(state.session.outcome) && state.mode === "solo",
  said: () => current()?.contest.said ?? [],
  suspects: () => [],
  takeBack: () => false,
  revealText: () => "Retourner la carte",
  news: (naming) => state.session.outcome && resultText(current()?.contest, naming),

  /** The clock has run since the card was revealed, so a reload wins no time. */
  onShown() {
    const sinceRevealed = Date.now() - state.session.record.changedAt;
    // The device's clock may have been put back since.
    play.watch ??= new Stopwatch(() => act(), Math.max(sinceRevealed, 0));
  },

  draw() {
    const isOpen = state.session.stage === "open";
    if (!current() && isOpen) begin();
    byId("solo-form").hidden = !isOpen;
    drawChoice(false);
    drawMoves(play?.contest);
    clearRefusal();
    drawReview();
  },
};

export async function startSolo() {
  deckThemes = await themes();
  startLateKeys();
  onSubmit(byId("solo-form"), () => offer(field.value));
  byId("solo-hand").addEventListener("pointerdown", slap);
  byId("solo-hand").addEventListener("click", ({ detail }) => detail === 0 && slap());
  byId("faces").addEventListener("pointerdown", ({ target }) => target.closest(".pile") && slap());
  byId("solo-give-up").addEventListener("click", () => act((contest, time) => contest.giveUp(time)));
  byId("solo-raise").addEventListener("click", () => choose(true));
  byId("solo-stop").addEventListener("click", () => choose(false));
  field.addEventListener("input", () => field.value && choose(true));
  field.addEventListener("keydown", (event) => {
    if (event.key === "Escape") choose(false);
    if (event.key !== "ArrowUp") return;
    event.preventDefault();
    slap();
  });
  // Keep the phone's keyboard up.
  for (const id of ["solo-hand", "solo-say", "solo-refusal", "solo-choice", "faces"]) {
    byId(id).addEventListener("mousedown", (event) => event.preventDefault());
  }
}
