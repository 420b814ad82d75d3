// The time of a round, which stands still while nobody is looking at it.

import { byId } from "#page/referee_ui/dom.js";

const TICK_MILLISECONDS = 100;

function isWatched() {
  return !document.hidden && !byId("sheet").open && byId("board").offsetWidth > 0;
}

export class Stopwatch {
  constructor(onTick, elapsed = 0) {
    this.elapsed = elapsed;
    this.hasPaused = false;
    this.last = performance.now();
    this.timer = setInterval(onTick, TICK_MILLISECONDS);
    // A page that was put away may have had no tick since.
    this.skip = () => {
      this.hasPaused = true;
      this.last = performance.now();
    };
    document.addEventListener("visibilitychange", this.skip);
  }

  read() {
    const now = performance.now();
    if (isWatched()) this.elapsed += now - this.last;
    else this.hasPaused = true;
    this.last = now;
    return this.elapsed;
  }

  stop() {
    clearInterval(this.timer);
    document.removeEventListener("visibilitychange", this.skip);
  }
}
