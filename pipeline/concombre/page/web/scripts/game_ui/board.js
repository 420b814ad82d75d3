// What every mode shows during a game: the cards, the news, the way on, and the tools for the round.

import { clearCards, showCards, spokenCards } from "#page/game_ui/cards.js";
import { dispute, showIdeas } from "#page/game_ui/dispute.js";
import { setLabel } from "#page/game_ui/fitting.js";
import { openMenu } from "#page/game_ui/menu.js";
import { openOutcomeForm } from "#page/game_ui/outcome_form.js";
import { drawPodium } from "#page/game_ui/podium.js";
import { solo } from "#page/game_ui/solo.js";
import { rematch, reveal, state, undo } from "#page/game_ui/state.js";
import { together } from "#page/game_ui/together.js";
import { codeText, NAMINGS, themeText, winnersText } from "#page/game_ui/wording.js";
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
  if (stage === "ready") return showCards({ back: view.front }, coming);
  const cards = { back: round.back, front: round.front, ringed: isRinged ? round.fruit : null };
  return showCards(cards, stage === "settled" && coming);
}

/** The news, from its fullest form to its shortest. */
function news() {
  const { round, game } = state.session;
  const { pile } = game.view();
  const progress = round
    ? `Manche ${round.round} · pioche\u00a0: ${counted(pile - 1, "carte")}`
    : `Code ${codeText()} · ${counted(pile, "carte")}`;
  return [...NAMINGS.map((naming) => screen().news(naming) || progress), counted(pile, "carte")];
}

/** Put the focus where the next key is meant to go. */
function focusOnPlay() {
  if (board.offsetWidth > 0) (next.hidden ? screen().focused : next).focus({ preventScroll: true });
}

function drawControls() {
  const { stage } = state.session;
  next.hidden = stage === "open";
  setLabel(byId("next-label"), stage === "over" ? ["Revanche\u00a0!"] : NAMINGS.map(screen().revealText));
  byId("other-outcome").hidden = !screen().mayRule();
  byId("other-outcome").textContent = stage === "open" ? "Autres cas…" : "Pénalité…";
  const mayHelp = stage !== "ready" && screen().mayHelp();
  byId("show-ideas").disabled = byId("dispute").disabled = !mayHelp;
  byId("show-theme").disabled = !mayHelp || stage === "over" || screen().showsTheme();
  focusOnPlay();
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
  setLabel(byId("news"), news());
  drawControls();
  await drawCards();
  if (state.session !== session) return;
  if (session.stage === "open") {
    screen().onShown();
    announce(screen().news(NAMINGS[0]) || spokenCards());
  } else {
    announce(`${news()[0]} ${session.stage === "over" ? winnersText() : ""}`);
  }
}

function goOn() {
  if (state.session.stage === "over") rematch();
  else reveal();
}

function toggleTheme() {
  const { round } = state.session;
  ringed = ringed === round ? null : round;
  drawCards();
  const forms = ringed
    ? [themeText(round), round.theme ? state.deck.themeName(round.theme) : "Main sur la pioche\u00a0!"]
    : news();
  setLabel(byId("news"), forms);
  announce(forms[0]);
  focusOnPlay();
}

export function startBoard() {
  setLabel(byId("question"), ["Qui a perdu\u00a0?"]);
  const actions = {
    next: goOn,
    undo: () => screen().takeBack() || undo(),
    menu: openMenu,
    "show-theme": toggleTheme,
    "show-ideas": () => showIdeas(screen().said()),
    dispute: () => dispute(screen().said()),
    "other-outcome": () => openOutcomeForm({ suspects: screen().suspects() }),
    faces: () => state.session.stage === "ready" && goOn(),
  };
  for (const [id, act] of Object.entries(actions)) byId(id).addEventListener("click", () => act());
  byId("sheet").addEventListener("close", focusOnPlay);
}
