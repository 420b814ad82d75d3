// The game's French. An edition names its own categories, so nothing here agrees with one.

import { state } from "#page/game_ui/state.js";
import { YOU } from "#page/play/contest.js";
import { syllablesText } from "#page/referee/messages.js";
import { counted, quoted } from "#page/referee_ui/dom.js";

export const MODE_NAMES = { together: "À plusieurs", solo: "En solo", practice: "Entraînement" };
export const LENGTH_NAMES = { short: "Courte", medium: "Moyenne", long: "Longue" };
export const LEVEL_NAMES = { easy: "Tranquille", medium: "Vif", hard: "Redoutable" };
const MOST_NAMED = 3;
const MAX_CODE_LENGTH = 30;
const LIST = new Intl.ListFormat("fr");

export function defaultName(player) {
  return `Joueur\u00a0${player + 1}`;
}

export function nameOf(player) {
  return state.session.names[player];
}

export function hasDefaultName(player) {
  return /^Joueur\s\d+$/.test(nameOf(player));
}

/** A name for one more player, which none of the others has: the one `wanted` if it can be. */
export function unusedName(wanted, names) {
  if (wanted && !names.includes(wanted)) return wanted;
  const numbered = (player) => (wanted ? `${wanted} ${player + 1}` : defaultName(player));
  let player = names.length;
  while (names.includes(numbered(player))) player += 1;
  return numbered(player);
}

/** Null for a name of one word. A number, as in « Léa 12 », is kept whole. */
function initials(name) {
  const words = name
    .split(/[\s-]+/)
    .filter(Boolean)
    .slice(0, 2);
  return words.length > 1 ? words.map((word) => /^\d\d?|^./u.exec(word)[0].toUpperCase()).join("") : null;
}

/** What stands for a name that has no room: « MC » for Marie-Claire, or the shortest start that no other name has. */
export function monogram(player) {
  const name = nameOf(player);
  if (hasDefaultName(player)) return name.replace(/\D/g, "");
  const others = state.session.names.filter((other) => other !== name);
  if (initials(name) && !others.map(initials).includes(initials(name))) return initials(name);
  const starts = [...name].map((_, at, letters) => letters.slice(0, at + 1).join(""));
  const isShared = (start) => others.some((other) => other.toLowerCase().startsWith(start.toLowerCase()));
  return starts.find((start) => !isShared(start)) ?? name;
}

function counting(name) {
  return (players) => (players.length > 1 ? [counted(players.length, "joueur")] : players.map(name));
}

/** The ways to name some players in a sentence, from the fullest to the shortest. */
export const NAMINGS = [(players) => players.map(nameOf), counting(nameOf), counting(monogram)];

function isYou(player) {
  return state.mode !== "together" && player === YOU;
}

export function listed(texts) {
  return LIST.format(texts);
}

/** Some players, then a verb as it goes with one of them, with several, and with « vous ». */
export function doing(players, [one, several, you], naming = NAMINGS[0]) {
  const others = naming(players.filter((player) => !isYou(player)));
  if (!players.some(isYou)) return `${listed(others)} ${players.length > 1 ? several : one}`;
  return `${others.length > 0 ? listed([...others, "vous"]) : "Vous"} ${you}`;
}

export function outcomeText({ losers, penalised }, naming) {
  const both = state.mode === "together" ? "une carte et une pénalité" : "deux cartes";
  const takers = {
    "une carte": losers.filter((player) => !penalised.includes(player)),
    [both]: losers.filter((player) => penalised.includes(player)),
    "une pénalité": penalised.filter((player) => !losers.includes(player)),
  };
  const sentences = Object.entries(takers)
    .filter(([, players]) => players.length > 0)
    .map(([what, players]) => {
      const each = players.length > 1 ? " chacun" : "";
      return `${doing(players, ["prend", "prennent", "prenez"], naming)}${each} ${what}.`;
    });
  return sentences.join(" ") || "Manche annulée\u00a0: la carte est mise de côté.";
}

export function cardsText(score) {
  return score > 0 ? `avec ${counted(score, "carte")}` : "sans carte";
}

/** For a step {join} or {leave} that has just been taken. */
export function rosterText({ join, leave }, naming) {
  const { scores } = state.session;
  const player = join ? scores.length - 1 : leave;
  const cards = cardsText(scores[player]);
  return `${naming([player])} ${join ? `arrive ${cards}, comme le dernier` : `s’en va ${cards}`}.`;
}

export function rankOf(player) {
  const { scores, playing } = state.session.game.view();
  return 1 + playing.filter((other) => scores[other] < scores[player]).length;
}

/** A game's code, and which rematch of it this is. */
export function codeText() {
  const { game, record } = state.session;
  return (record.day ?? game.code) + (record.rematch > 0 ? `, revanche\u00a0${record.rematch}` : "");
}

/** The {code, rematch} that `codeText` would write so. Any other text is a code, as it always was. */
export function readCode(typed) {
  const [, code = typed, rematch = 0] = /^(.*),\s*revanche\s*(\d{1,4})\s*$/i.exec(typed) ?? [];
  return { code: code.slice(0, MAX_CODE_LENGTH), rematch: Number(rematch) };
}

export function winnersText() {
  const { winners, scores, playing } = state.session.game.view();
  if (state.mode === "practice") {
    return `${counted(scores[YOU + 1], "manche")} sur ${state.session.outcomes.length}\u00a0!`;
  }
  if (winners.length === playing.length) return "Égalité parfaite\u00a0!";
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
