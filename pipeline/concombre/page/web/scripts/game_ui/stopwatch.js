// The time of a round, which stands still while nobody is looking at it. That happens in two ways.
// Under a sheet or another view, ticks go on, and each leaves out the time since the one before.
// In a page that is put away, the browser may send no tick at all, so that time is left out when the page returns.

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
    this.skipHiddenTime = () => {
      this.hasPaused = true;
      this.last = performance.now();
    };
    document.addEventListener("visibilitychange", this.skipHiddenTime);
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
    document.removeEventListener("visibilitychange", this.skipHiddenTime);
  }
}
