// Before a game: who plays and for how long, and the games that can be taken up again.

import { dailyCaption, isDailySaved, playDaily, todaysResult } from "#page/game_ui/daily.js";
import { inColour } from "#page/game_ui/seats.js";
import { forget, goOnWithThisDeck, hasOtherDeck, open, replayed, start, state } from "#page/game_ui/state.js";
import { tableOptions } from "#page/game_ui/table_options.js";
import {
  bestsTexts,
  defaultName,
  LENGTH_NAMES,
  LEVEL_NAMES,
  MODE_NAMES,
  readCode,
  unusedName,
} from "#page/game_ui/wording.js";
import { FEWEST_PLAYERS, MOST_PLAYERS, newCode, plainCode } from "#page/play/deal.js";
import { LENGTHS, pileSize } from "#page/play/game.js";
import { LEVELS, RIVALS, soloNames } from "#page/play/rivals.js";
import { MAX_NAME_LENGTH, MODES, save, saved, savingFault } from "#page/play/saved.js";
import { namesOf } from "#page/play/session.js";
import { button, byId, choice, counted, element, fill, icon, onSubmit } from "#page/referee_ui/dom.js";

const MODE_ICONS = { together: "table", solo: "smile", practice: "target" };
const NOT_SAVED = {
  storage: "Ce navigateur ne laisse rien enregistrer\u00a0: la partie sera perdue si la page se ferme.",
  format: "Une version plus récente du jeu a enregistré ici\u00a0: cette partie-ci ne sera pas gardée.",
};
const form = byId("lobby-form");

function choose(changed) {
  Object.assign(saved.choices, changed);
  save();
  drawChoices();
}

function addChoices(name, values, face) {
  const made = (value) => choice(face(value), { name, value, onchange: () => choose({ [name]: value }) });
  fill(byId(`lobby-${name}`), values.map(made));
}

function nameField(player) {
  const oninput = ({ target }) => {
    saved.choices.names = Array.from({ length: MOST_PLAYERS }, (_, at) => saved.choices.names[at] ?? "");
    saved.choices.names[player] = target.value;
    save();
  };
  const input = element("input", {
    type: "text",
    value: saved.choices.names[player],
    placeholder: defaultName(player),
    "aria-label": `Prénom du joueur ${player + 1}`,
    maxlength: MAX_NAME_LENGTH,
    autocomplete: "off",
    autocapitalize: "words",
    enterkeyhint: "next",
    oninput,
  });
  return inColour(element("div.field.small", input), player);
}

/** Enter goes on to the next name, rather than start the game without it. */
function toNextName(event) {
  if (event.key !== "Enter") return;
  event.preventDefault();
  (event.target.parentNode.nextSibling?.firstChild ?? byId("lobby-start")).focus();
}

function isUnderWay(record) {
  return Boolean(record?.steps.length || record?.position) && replayed(record)?.stage !== "over";
}

function drawChoices() {
  const { choices } = saved;
  const { mode, players, level } = choices;
  for (const radio of form.querySelectorAll("[type=radio]")) {
    radio.checked = radio.value === String(choices[radio.name]);
  }
  for (const part of byId("lobby").querySelectorAll("[data-for]")) part.hidden = part.dataset.for !== mode;
  byId("lobby-players").textContent = counted(players, "joueur");
  byId("lobby-fewer").setAttribute("aria-disabled", players === FEWEST_PLAYERS);
  byId("lobby-more").setAttribute("aria-disabled", players === MOST_PLAYERS);
  fill(byId("lobby-names"), [...Array(players).keys()].map(nameField));
  byId("lobby-replaces").hidden = !isUnderWay(saved.games[mode]);
  byId("lobby-daily-caption").textContent = dailyCaption();
  byId("lobby-daily-replaces").hidden = !isUnderWay(saved.games.solo) || isDailySaved();
  fill(byId("lobby-daily-result"), todaysResult());
  const bests = bestsTexts(saved.bests[mode === "solo" ? level : "practice"], mode === "solo");
  byId("lobby-bests").hidden = mode === "together" || bests.length === 0;
  fill(
    byId("lobby-bests-list"),
    bests.map(([, label, value]) => [element("dt", label), element("dd", value)]),
  );
}

function namesAtTheTable({ names, players }) {
  const table = [];
  while (table.length < players) table.push(unusedName(names[table.length]?.trim(), table));
  return table;
}

function begin() {
  const { mode, rivals, level, length } = saved.choices;
  const seats = {
    together: { names: namesAtTheTable(saved.choices) },
    solo: { names: soloNames(rivals), level },
    practice: { names: ["Manquées", "Réussies"] },
  };
  const typed = readCode(byId("lobby-code").value);
  byId("lobby-code").value = "";
  start(mode, { ...seats[mode], length, ...(plainCode(typed.code) ? typed : { code: newCode(state.deck) }) });
}

function scoresText(record) {
  // Whoever has come back has two scores, of which the later counts.
  const scores = new Map(namesOf(record).map((name, player) => [name, record.scores[player]]));
  return [...scores].map(([name, score]) => `${name}\u00a0:\u00a0${counted(score, "carte")}`).join(", ");
}

function changedDeckNotice(mode, record, session) {
  const goOn = session && button("Continuer avec les nouvelles cartes", () => goOnWithThisDeck(mode));
  return element(
    "div.notice",
    { role: "alert" },
    element(
      "p",
      element("b", "Les cartes ont changé"),
      ` depuis votre partie (${MODE_NAMES[mode].toLowerCase()}).`,
    ),
    element("p", scoresText(record)),
    element(
      "div.actions",
      goOn,
      button("Abandonner cette partie", () => forget(mode)),
    ),
  );
}

function savedGame(mode) {
  const record = saved.games[mode];
  const session = record && replayed(record);
  if (!record || session?.stage === "over") return null;
  if (hasOtherDeck(record)) return changedDeckNotice(mode, record, session);
  if (!session) return element("p.notice", "Une partie enregistrée est abîmée et ne peut pas être reprise.");
  const where = `${MODE_NAMES[mode]}, manche ${session.game.view().round}`;
  return element(
    "button.resume",
    { type: "button", onclick: () => open(mode) },
    icon("play"),
    element("span", element("b", "Reprendre"), element("small", where)),
  );
}

export function drawLobby() {
  const fault = savingFault();
  fill(byId("lobby-saved"), fault && element("p.notice", NOT_SAVED[fault]), MODES.map(savedGame));
  fill(byId("lobby-options"), tableOptions());
  drawChoices();
}

export function startLobby(deck) {
  addChoices("mode", MODES, (mode) => [icon(MODE_ICONS[mode]), MODE_NAMES[mode]]);
  addChoices(
    "rivals",
    RIVALS.map((_, at) => at + 1),
    String,
  );
  addChoices("level", Object.keys(LEVELS), (level) => LEVEL_NAMES[level]);
  addChoices("length", LENGTHS, (length) => [
    LENGTH_NAMES[length],
    element("small", counted(pileSize(length, deck.cards.length), "carte")),
  ]);
  for (const [id, step] of Object.entries({ "lobby-fewer": -1, "lobby-more": 1 })) {
    byId(id).addEventListener("click", () =>
      choose({ players: Math.min(Math.max(saved.choices.players + step, FEWEST_PLAYERS), MOST_PLAYERS) }),
    );
  }
  byId("lobby-names").addEventListener("keydown", toNextName);
  byId("lobby-daily").addEventListener("click", playDaily);
  onSubmit(form, begin);
}
