// Requests go one at a time and in order, so that each edit carries the version that the one before left.

/** @type {Promise<unknown>} */
let last = Promise.resolve();
let waiting = 0;

/** @param {(isLast: () => boolean) => unknown} work It is told whether any other waits behind it. */
export function inTurn(work) {
  waiting += 1;
  last = last
    .then(() => work(() => waiting === 1))
    .catch(reportError)
    .finally(() => {
      waiting -= 1;
    });
  return last;
}

export function isBusy() {
  return waiting > 0;
}
