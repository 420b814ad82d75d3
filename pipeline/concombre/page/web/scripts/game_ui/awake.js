// Keep the screen on during a game. The browser lets go of the lock whenever the page is hidden.

let isWanted = false;
let queue = Promise.resolve(null);

async function adjust(lock) {
  if (!isWanted) await lock?.release();
  else if (lock && !lock.released) return lock;
  else if (!document.hidden) return navigator.wakeLock?.request("screen");
  return null;
}

/** A browser may refuse, to save its battery: the game goes on, and asks again at the next step. */
export function stayAwake(wanted) {
  isWanted = wanted;
  queue = queue.then(adjust).catch(() => null);
}

document.addEventListener("visibilitychange", () => stayAwake(isWanted));
