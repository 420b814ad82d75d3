// What a game played alone shows during a round: who has said what, and why a word does not pass.

import { coloured, drawSeats, seatFace } from "#page/game_ui/seats.js";
import { state } from "#page/game_ui/state.js";
import { nameOf, seconds } from "#page/game_ui/wording.js";
import { memory } from "#page/memory.js";
import { HONOURS, YOU } from "#page/play/contest.js";
import { syllablesText } from "#page/referee/messages.js";
import { button, byId, element, fill, icon, latest, quoted } from "#page/referee_ui/dom.js";
import { wordChips } from "#page/referee_ui/verdict.js";

const DOUBTS = { fit: "sur l’honneur", verdict: "à discuter, accordé" };
const NO_RECOURSE = {
  repeated: "Vous avez déjà insisté pour ce mot.",
  spent: `Vous avez déjà insisté ${HONOURS} fois.`,
};
const COUNTDOWN_SECONDS = 5;
const SUGGESTIONS = 3;
const BETWEEN_BUBBLES_MILLISECONDS = 200;
const startRefusal = latest();
let drawn = null;

function seat(player, contest) {
  const hasLost = state.session.outcome?.losers.includes(player);
  const isThinking = contest && !contest.losers && contest.due.has(player);
  const face = () => state.mode === "solo" && icon(hasLost ? "frown" : isThinking ? "ponder" : "smile");
  return element("div.seat", seatFace(player, face));
}

/** Bubbles that come together appear one after the other, by their `turn`. */
function bubble({ player, text, time, doubt }, turn) {
  const isTimed = player === YOU && state.mode === "solo";
  const remark = [DOUBTS[doubt], isTimed && seconds(time)].filter(Boolean).join(", ");
  const content = [
    state.mode === "solo" && element("span.spoken", `${nameOf(player)}\u00a0: `),
    text ?? [icon("hand"), element("span.spoken", "main sur la pioche")],
    remark && element("small", ` ${remark}`),
  ];
  const style = `animation-delay: ${turn * BETWEEN_BUBBLES_MILLISECONDS}ms`;
  return coloured(element("p.bubble", { style }, content), state.mode === "solo" ? player : YOU + 1);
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
  const left = Math.ceil(((contest.choiceEnds ?? contest.deadline) - time) / 1000);
  const isSequenceUnderWay = contest.syllables === null && contest.said.length > 0;
  const advice = [
    isSequenceUnderWay && !contest.isChoosing && `À présent, ${syllablesText(contest.needed)}\u00a0!`,
    left <= COUNTDOWN_SECONDS && `Plus que ${left}\u00a0s…`,
  ];
  const text = advice.filter(Boolean).join(" ");
  if (text !== byId("solo-advice").textContent) byId("solo-advice").textContent = text;
  drawChoice(contest.isChoosing);
}

/** Who may stop is already safe, and has nothing to give up. */
export function drawChoice(isChoosing) {
  byId("solo-choice").hidden = !isChoosing;
  byId("solo-give-up").hidden = isChoosing;
}

export function clearRefusal() {
  startRefusal();
  fill(byId("solo-refusal"));
}

/** The challenge does not name the theme, which is the player's to find. */
export function drawChallenge({ judged, recourse }, contest, insist) {
  const rival = [...contest.due.keys()].find((player) => player !== YOU);
  const challenger = state.mode === "solo" ? nameOf(rival) : "L’arbitre";
  const question = [
    `${challenger} conteste\u00a0: `,
    element("b", quoted(judged.verdict.word)),
    ", quel rapport\u00a0? ",
  ];
  const label = ["J’insiste", element("small", `sur l’honneur (encore ${contest.honoursLeft})`)];
  clearRefusal();
  fill(
    byId("solo-refusal"),
    element("p.challenge", question, NO_RECOURSE[recourse]),
    recourse === "insist" && button(label, insist, { id: "solo-insist" }),
  );
}

export async function drawRefusal(judged, retry) {
  const isLatest = startRefusal();
  const { word, reasons } = judged.verdict;
  const why = reasons.map(({ message }) => message).join(" ");
  const panel = fill(byId("solo-refusal"), element("p", element("b", quoted(word)), "\u00a0? ", why));
  const words = await memory.referee.suggestions(judged);
  if (isLatest() && words.length > 0)
    panel.append(wordChips(words.slice(0, SUGGESTIONS), judged.claim.topic, retry));
}
