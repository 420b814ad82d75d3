// A game played alone: run the round against the clock, and take the player's words and hand.

import { countOf } from "#page/game_ui/dispute.js";
import {
  drawAdvice,
  drawMoves,
  drawNewMoves,
  drawRefusal,
  drawReview,
  resultText,
} from "#page/game_ui/solo_report.js";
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

/** Once the player is safe, the rivals finish this many times faster. */
const HURRY = 6;
/** No hand is this quick: it is the second half of a double tap. */
const TOO_SOON_MILLISECONDS = 350;
/** A key or a tap meant for the round that has just ended must not start the next. */
const GRACE_MILLISECONDS = 800;
const field = byId("solo-word");
/** The round being played, or just ended: {round, contest, isReplay, watch, beaten}. A reload replays it. */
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

function finish() {
  const { contest, watch } = play;
  watch.stop();
  const honour = contest.moves.some(({ player, doubt }) => player === YOU && doubt);
  const timed = play.isReplay ? [] : contest.moves;
  change((session) => {
    session.settle({ losers: contest.losers, penalised: [], ...(honour && { honour }) });
    play.beaten = noteRound(saved.bests[session.record.level ?? "practice"], session, timed);
  });
  const held = [byId("next"), byId("other-outcome")];
  for (const control of held) control.disabled = true;
  setTimeout(() => {
    for (const control of held) control.disabled = false;
    if (!byId("sheet").open) byId("next").focus({ preventScroll: true });
  }, GRACE_MILLISECONDS);
}

/** Do something in the round at this instant, then show what has come of it. */
async function act(action) {
  if (!isRunning()) return undefined;
  const mine = play;
  const { contest, watch } = mine;
  const result = await action(contest, watch.read());
  if (current() !== mine || !isRunning()) return undefined;
  if (contest.losers) return finish();
  if (!contest.isYourTurn) watch.speed = HURRY;
  drawNewMoves(contest);
  drawAdvice(contest, watch.elapsed);
  return result;
}

async function offer(typed) {
  if (!/[\p{L}\p{N}]/u.test(typed)) return;
  const judged = await act((contest, time) => contest.offer(time, typed));
  if (judged === undefined) return;
  const isRefused = judged === null || judged.verdict.verdict === "invalid";
  // A refused word is left there, selected: it can be mended, or typed over.
  if (field.value === typed && isRefused) field.select();
  else if (!isRefused) field.value = "";
  await drawRefusal(judged, offer);
}

function slap() {
  act((contest, time) => time >= TOO_SOON_MILLISECONDS && contest.slap(time));
}

/** What `board.js` asks of a mode. */
export const solo = {
  focused: field,
  isWaiting: () => state.session.stage === "open" && !current(),
  showsTheme: () => Boolean(state.session.outcome),
  mayHelp: () => Boolean(state.session.outcome) || (state.mode === "practice" && Boolean(current())),
  mayRule: () => Boolean(state.session.outcome) && state.mode === "solo",
  said: () => current()?.contest.said ?? [],
  suspects: () => [],
  takeBack: () => false,
  revealText: () => (state.session.stage === "open" ? "Rejouer la manche" : "Retourner la carte"),
  news: () => state.session.outcome && resultText(current()?.contest),

  begin(isReplay) {
    const { round, record, game } = state.session;
    current();
    const contest = new (state.mode === "solo" ? Contest : Practice)({
      referee: memory.referee,
      theme: deckThemes.find(({ id }) => id === round.theme) ?? null,
      syllables: countOf(round),
      players: record.names.length,
      level: LEVELS[record.level],
      chance: new Chance(`${game.code} ${round.round}`),
    });
    play = { round, contest, isReplay, watch: null, beaten: [] };
    field.value = "";
  },

  onShown() {
    play.watch ??= new Stopwatch(() => act((contest, time) => contest.at(time)));
  },

  draw() {
    const contest = current()?.contest;
    byId("solo-form").hidden = !contest || state.session.stage !== "open";
    drawMoves(contest);
    drawRefusal();
    drawReview(contest, play?.beaten ?? []);
  },
};

export async function startSolo() {
  deckThemes = await themes();
  onSubmit(byId("solo-form"), () => offer(field.value));
  byId("solo-hand").addEventListener("pointerdown", slap);
  byId("solo-hand").addEventListener("click", ({ detail }) => detail === 0 && slap());
  byId("faces").addEventListener("pointerdown", ({ target }) => target.closest(".pile") && slap());
  byId("solo-give-up").addEventListener("click", () => act((contest, time) => contest.giveUp(time)));
  field.addEventListener("keydown", (event) => {
    if (event.key !== "ArrowUp") return;
    event.preventDefault();
    slap();
  });
  // Keep the phone's keyboard up.
  for (const id of ["solo-hand", "solo-say", "faces"]) {
    byId(id).addEventListener("mousedown", (event) => event.preventDefault());
  }
}
