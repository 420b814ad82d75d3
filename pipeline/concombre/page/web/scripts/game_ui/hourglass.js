// The optional hourglass of a game around one screen. It runs alike in every round, so it never betrays a race.

import { state } from "#page/game_ui/state.js";
import { Stopwatch } from "#page/game_ui/stopwatch.js";
import { saved } from "#page/play/saved.js";
import { byId } from "#page/referee_ui/dom.js";

const LAST_SECONDS = 5;
/** {round, seconds, watch}, while a round is timed. */
let running = null;

function showSand(seconds) {
  byId("hourglass-left").textContent = seconds;
  byId("hourglass").classList.toggle("running-out", seconds <= LAST_SECONDS);
}

/** Turn the hourglass over when a round opens, and put it away when it ends. */
export function followHourglass(onEmpty) {
  const { session, mode } = state;
  const seconds = mode === "together" && session.stage === "open" ? saved.choices.hourglass : 0;
  if (running && running.round === session?.round && running.seconds === seconds) return;
  running?.watch.stop();
  running = null;
  byId("hourglass").hidden = seconds === 0;
  if (seconds === 0) return;
  const watch = new Stopwatch(() => {
    const left = Math.max(Math.ceil(seconds - watch.read() / 1000), 0);
    showSand(left);
    if (left > 0) return;
    watch.stop();
    onEmpty();
  });
  running = { round: session.round, seconds, watch };
  showSand(seconds);
}
