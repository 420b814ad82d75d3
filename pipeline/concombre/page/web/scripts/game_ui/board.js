// What every mode shows during a game: the cards, the news, the way on, and the tools for the round.

import { clearCards, showCards, spokenCards } from "#page/game_ui/cards.js";
import { dispute, showIdeas } from "#page/game_ui/dispute.js";
import { openMenu } from "#page/game_ui/menu.js";
import { openOutcomeForm } from "#page/game_ui/outcome_form.js";
import { drawPodium } from "#page/game_ui/seats.js";
import { solo } from "#page/game_ui/solo.js";
import { change, rematch, state, undo } from "#page/game_ui/state.js";
import { together } from "#page/game_ui/together.js";
import { themeText, winnersText } from "#page/game_ui/wording.js";
import { byId, counted } from "#page/referee_ui/dom.js";
import { announce } from "#page/referee_ui/overlays.js";

const board = byId("board");
const next = byId("next");
/** The round whose theme has been asked for. */
let ringed = null;
let drawn = null;

function screen() {
  return state.mode === "together" ? together : solo;
}

function drawCards() {
  const { round, stage, game } = state.session;
  const view = game.view();
  const isRinged = Boolean(round) && (ringed === round || screen().showsTheme());
  byId("show-theme").setAttribute("aria-pressed", isRinged);
  const coming = { back: view.back, front: view.front };
  if (stage === "ready" || screen().isWaiting()) return showCards({ back: view.front }, coming);
  const cards = { back: round.back, front: round.front, ringed: isRinged ? round.fruit : null };
  return showCards(cards, stage === "settled" && coming);
}

function drawNews() {
  const { round, game } = state.session;
  const { pile } = game.view();
  const progress = round
    ? `Manche ${round.round} · pioche\u00a0: ${counted(pile - 1, "carte")}`
    : `Code ${game.code} · ${counted(pile, "carte")}`;
  byId("news").textContent = screen().news() || progress;
}

function drawControls() {
  const { stage } = state.session;
  const isPlaying = stage === "open" && !screen().isWaiting();
  next.hidden = isPlaying;
  byId("next-label").textContent = stage === "over" ? "Revanche\u00a0!" : screen().revealText();
  byId("other-outcome").hidden = !screen().mayRule();
  byId("other-outcome").textContent = stage === "open" ? "Autres cas…" : "Pénalité…";
  const mayHelp = stage !== "ready" && screen().mayHelp();
  byId("show-ideas").disabled = byId("dispute").disabled = !mayHelp;
  byId("show-theme").disabled = !mayHelp || stage === "over" || screen().showsTheme();
  if (board.offsetWidth > 0) (isPlaying ? screen().focused : next).focus({ preventScroll: true });
}

export async function drawBoard() {
  const { session, mode } = state;
  if (drawn !== session) clearCards();
  drawn = session;
  board.hidden = !session;
  if (!session) return;
  Object.assign(board.dataset, { mode, stage: session.stage });
  screen().draw();
  drawPodium();
  drawNews();
  drawControls();
  await drawCards();
  if (state.session !== session) return;
  const isPlaying = session.stage === "open" && !screen().isWaiting();
  if (isPlaying) screen().onShown();
  const news = byId("news").textContent;
  announce(
    isPlaying ? screen().news() || spokenCards() : `${news} ${session.stage === "over" ? winnersText() : ""}`,
  );
}

function goOn() {
  if (state.session.stage === "over") return rematch();
  change((session) => {
    const isReplay = session.stage === "open";
    if (!isReplay) session.reveal();
    screen().begin(isReplay);
  });
}

function toggleTheme() {
  const { round } = state.session;
  ringed = ringed === round ? null : round;
  drawCards();
  drawNews();
  if (ringed) byId("news").textContent = themeText(round);
  announce(byId("news").textContent);
}

export function startBoard() {
  const actions = {
    next: goOn,
    undo: () => screen().takeBack() || undo(),
    menu: openMenu,
    "show-theme": toggleTheme,
    "show-ideas": () => showIdeas(screen().said()),
    dispute: () => dispute(screen().said()),
    "other-outcome": () => openOutcomeForm(screen().suspects()),
    faces: () => state.session.stage === "ready" && goOn(),
  };
  for (const [id, act] of Object.entries(actions)) byId(id).addEventListener("click", () => act());
}
