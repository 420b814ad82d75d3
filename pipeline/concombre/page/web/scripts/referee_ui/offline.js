// Install the service worker, and say "available offline" once its cache is filled.

import { button, byId, fill, pageLoaded } from "#page/referee_ui/dom.js";
import { askToPersist } from "#page/storage.js";

const NO_COPY = "Pas de copie hors ligne";
const status = byId("offline");

function noCopy() {
  status.textContent ||= NO_COPY;
}

async function install(version) {
  const workers = navigator.serviceWorker;
  workers.addEventListener("message", ({ data }) => {
    // A later version is never loaded unasked, in the middle of a dispute.
    const update = button("Mettre à jour", () => location.reload());
    if (data.ready) askToPersist();
    fill(status, data.ready ? (data.ready === version ? "Disponible hors ligne" : update) : NO_COPY);
  });
  workers.addEventListener("controllerchange", () => workers.controller.postMessage("ready?"));
  workers.startMessages();
  workers.ready.then(({ active }) => active.postMessage("ready?"));
  await pageLoaded;
  // An installed app is resumed far more often than it is loaded. Offline, the look simply fails.
  const look = () => document.hidden || lookForUpdate(workers).catch(() => workers.controller || noCopy());
  document.addEventListener("visibilitychange", look);
  addEventListener("online", look);
  await look();
}

/** Registering again is harmless, and retries a first install that failed on a half-uploaded site. */
async function lookForUpdate(workers) {
  const registration = await workers.register("worker.js");
  if (registration.installing) {
    registration.installing.addEventListener(
      "statechange",
      ({ target }) => target.state === "redundant" && noCopy(),
    );
  } else {
    await registration.update();
  }
}

export function startOffline(version) {
  install(version).catch(noCopy);
}
