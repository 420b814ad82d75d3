// The time of a round, which stands still while nobody is looking at it.

import { byId } from "#page/referee_ui/dom.js";

const TICK_MILLISECONDS = 100;

function isWatched() {
  return !document.hidden && !byId("sheet").open && byId("board").offsetWidth > 0;
}

export class Stopwatch {
  constructor(onTick) {
    this.elapsed = 0;
    this.speed = 1;
    this.last = performance.now();
    this.timer = setInterval(onTick, TICK_MILLISECONDS);
    // A page that was put away may have had no tick since.
    this.skip = () => {
      this.last = performance.now();
    };
    document.addEventListener("visibilitychange", this.skip);
  }

  read() {
    if (isWatched()) this.elapsed += (performance.now() - this.last) * this.speed;
    this.skip();
    return this.elapsed;
  }

  stop() {
    clearInterval(this.timer);
    document.removeEventListener("visibilitychange", this.skip);
  }
}
