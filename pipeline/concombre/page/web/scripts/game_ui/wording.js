// The game's French. An edition names its own categories, so nothing here agrees with one.

import { state } from "#page/game_ui/state.js";
import { YOU } from "#page/play/contest.js";
import { syllablesText } from "#page/referee/messages.js";
import { counted, quoted } from "#page/referee_ui/dom.js";

export const MODE_NAMES = { together: "À plusieurs", solo: "En solo", practice: "Entraînement" };
export const LENGTH_NAMES = { short: "Courte", medium: "Moyenne", long: "Longue" };
export const LEVEL_NAMES = { easy: "Tranquille", medium: "Vif", hard: "Redoutable" };
const MOST_NAMED = 3;

export function defaultName(player) {
  return `Joueur\u00a0${player + 1}`;
}

export function nameOf(player) {
  return state.session.record.names[player];
}

export function isYou(player) {
  return state.mode !== "together" && player === YOU;
}

export function listed(texts) {
  return new Intl.ListFormat("fr").format(texts);
}

/** Some players, then a verb as it goes with one of them, with several, and with « vous ». */
export function doing(players, [one, several, you]) {
  const others = players.filter((player) => !isYou(player)).map(nameOf);
  if (!players.some(isYou)) return `${listed(others)} ${others.length > 1 ? several : one}`;
  return `${others.length > 0 ? listed([...others, "vous"]) : "Vous"} ${you}`;
}

export function outcomeText({ losers, penalised }) {
  const takes = ["prend", "prennent", "prenez"];
  const punished = penalised.filter((player) => !losers.includes(player));
  const sentences = [
    losers.length > 0 && `${doing(losers, takes)} une carte.`,
    punished.length > 0 && `${doing(punished, takes)} une pénalité.`,
  ];
  return sentences.filter(Boolean).join(" ") || "Manche annulée\u00a0: la carte est mise de côté.";
}

export function winnersText() {
  const { winners, scores } = state.session.game.view();
  if (state.mode === "practice") {
    return `${counted(scores[YOU + 1], "manche")} sur ${state.session.outcomes.length}\u00a0!`;
  }
  if (winners.length === scores.length) return "Égalité parfaite\u00a0!";
  if (winners.length > MOST_NAMED) return `${winners.length} gagnants à égalité\u00a0!`;
  const tie = winners.length > 1 ? "Égalité\u00a0: " : "";
  return `${tie}${doing(winners, ["gagne", "gagnent", "gagnez"])}\u00a0!`;
}

export function missingText({ fruit }) {
  return `La carte ne montre pas ${state.deck.categories[fruit]}`;
}

/** What a round asked for. */
export function themeText(round) {
  if (!round.theme) return `${missingText(round)}\u00a0: main sur la pioche\u00a0!`;
  const count = round.syllables.length > 1 ? "suite 1, 2, 3…" : `${syllablesText(round.syllables[0])}.`;
  return `Thème\u00a0: ${state.deck.themeName(round.theme)}, ${count}`;
}

export function seconds(milliseconds) {
  return `${(milliseconds / 1000).toFixed(1).replace(".", ",")}\u00a0s`;
}

/** Personal bests as [name, label, value], but for those not yet set. */
export function bestsTexts({ games, wins, streak, word, wordTime, hand }, hasRivals) {
  return [
    games && ["games", ...(hasRivals ? ["Victoires", `${wins} sur ${games}`] : ["Parties", `${games}`])],
    streak && ["streak", "Série sans perdre", counted(streak, "manche")],
    wordTime && ["wordTime", "Mot le plus rapide", `${quoted(word)}, ${seconds(wordTime)}`],
    hand && ["hand", "Main la plus rapide", seconds(hand)],
  ].filter(Boolean);
}
