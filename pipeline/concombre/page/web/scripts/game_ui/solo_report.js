// What a game played alone shows: who has said what, why a word is refused, and what could have been said.

import { countOf } from "#page/game_ui/dispute.js";
import { coloured, drawSeats, seatFace } from "#page/game_ui/seats.js";
import { state } from "#page/game_ui/state.js";
import { bestsTexts, missingText, nameOf, outcomeText, seconds, themeText } from "#page/game_ui/wording.js";
import { memory } from "#page/memory.js";
import { YOU } from "#page/play/contest.js";
import { saved } from "#page/play/saved.js";
import { chain, freeAnswers } from "#page/referee/ideas.js";
import { syllablesText } from "#page/referee/messages.js";
import { byId, element, fill, icon, latest, quoted } from "#page/referee_ui/dom.js";
import { wordChips } from "#page/referee_ui/verdict.js";
import { themeById } from "#page/themes.js";

const DOUBTS = { fit: "sur l’honneur", verdict: "à discuter, accordé" };
const COUNTDOWN_SECONDS = 5;
const IDEAS = 8;
const SUGGESTIONS = 3;
const startRefusal = latest();
const startReview = latest();
let drawn = null;

function seat(player, contest) {
  const hasLost = state.session.outcome?.losers.includes(player);
  const isThinking = contest && !contest.losers && contest.due.has(player);
  const face = state.mode === "solo" && icon(hasLost ? "frown" : isThinking ? "ponder" : "smile");
  return element("div.seat", face, seatFace(player));
}

function bubble({ player, text, time, doubt }) {
  const isTimed = player === YOU && state.mode === "solo";
  const remark = [DOUBTS[doubt], isTimed && seconds(time)].filter(Boolean).join(", ");
  const content = [
    state.mode === "solo" && element("span.spoken", `${nameOf(player)}\u00a0: `),
    text ?? [icon("hand"), element("span.spoken", "main sur la pioche")],
    remark && element("small", ` ${remark}`),
  ];
  return coloured(element("p.bubble", content), state.mode === "solo" ? player : YOU + 1);
}

export function drawMoves(contest) {
  if (drawn !== contest) fill(byId("solo-moves"));
  drawn = contest;
  fill(byId("solo-advice"));
  drawSeats((player) => seat(player, contest));
  if (contest) drawNewMoves(contest);
}

/** Bubbles are added one by one, so that a screen reader says only the new ones. */
export function drawNewMoves(contest) {
  const added = contest.moves.slice(byId("solo-moves").children.length);
  if (added.length === 0) return;
  byId("solo-moves").append(...added.map(bubble));
  drawSeats((player) => seat(player, contest));
}

/** Nothing here may tell a race from another round before somebody has moved. */
export function drawAdvice(contest, time) {
  const left = Math.ceil((contest.deadline - time) / 1000);
  const advice = contest.isYourTurn
    ? [
        contest.syllables === null &&
          contest.said.length > 0 &&
          `À présent, ${syllablesText(contest.needed)}\u00a0!`,
        left <= COUNTDOWN_SECONDS && `Plus que ${left}\u00a0s…`,
      ]
    : ["Les autres cherchent encore…"];
  const text = advice.filter(Boolean).join(" ");
  if (text !== byId("solo-advice").textContent) byId("solo-advice").textContent = text;
}

/** `judged` is the referee's case, null for a word said in a race, or left out to clear the last refusal. */
export async function drawRefusal(judged, retry) {
  const isLatest = startRefusal();
  const panel = fill(byId("solo-refusal"));
  if (judged === null) fill(panel, element("p", `Chut\u00a0! ${missingText(state.session.round)}.`));
  if (judged?.verdict.verdict !== "invalid") return;
  const { word, reasons } = judged.verdict;
  fill(panel, element("p", element("b", quoted(word)), " ", reasons.map(({ message }) => message).join(" ")));
  const words = await memory.referee.suggestions(judged);
  if (isLatest() && words.length > 0)
    panel.append(wordChips(words.slice(0, SUGGESTIONS), judged.claim.topic, retry));
}

export function resultText(contest) {
  const { outcome } = state.session;
  const why = contest?.isFalseHand && outcome.losers.includes(YOU) ? "Il y avait un thème\u00a0! " : "";
  if (state.mode === "solo") return why + outcomeText(outcome);
  return outcome.losers.includes(YOU) ? why || "Ce sera pour la prochaine." : "Bravo\u00a0!";
}

async function missedWords(round, said) {
  const theme = await themeById(round.theme);
  const count = countOf(round);
  if (count === null && state.mode === "practice") return chain(memory.referee, theme, said);
  return freeAnswers(memory.referee, theme, count ?? memory.referee.after(said.length), said, IDEAS);
}

/** After a round: its theme, any record, and if it was lost, what could have been said. */
export async function drawReview(contest, beaten) {
  const isLatest = startReview();
  const { round, outcome, record } = state.session;
  const panel = fill(byId("solo-review"));
  if (!outcome) return;
  const records = bestsTexts(saved.bests[record.level ?? "practice"])
    .filter(([name]) => beaten.includes(name))
    .map(([, label, value]) => element("p.record", icon("crown"), `Record\u00a0! ${label}\u00a0: ${value}`));
  fill(panel, element("p", themeText(round)), records);
  if (!(round.theme && outcome.losers.includes(YOU))) return;
  const words = await missedWords(round, contest?.said ?? []);
  if (!isLatest() || words.length === 0) return;
  const item = (word) => element("li.chip", word);
  panel.append(element("h3", "Vous auriez pu dire"), element("ul.chips", words.map(item)));
}
