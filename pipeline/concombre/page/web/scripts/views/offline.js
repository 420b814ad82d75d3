// Install the service worker, and say "available offline" once its cache is filled.

import { button, byId, fill, pageLoaded } from "#page/views/dom.js";

const status = byId("offline");

function noCopy() {
  status.textContent ||= "Pas de copie hors ligne";
}

async function install(version) {
  const workers = navigator.serviceWorker;
  workers.addEventListener("message", ({ data }) => {
    // A later version is never loaded unasked, in the middle of a dispute.
    const update = button("Mettre à jour", () => location.reload());
    fill(status, data.ready === version ? "Disponible hors ligne" : update);
  });
  workers.addEventListener("controllerchange", () => workers.controller.postMessage("ready?"));
  workers.startMessages();
  workers.ready.then(({ active }) => active.postMessage("ready?"));
  await pageLoaded;
  const registration = await workers.register("worker.js");
  registration.installing?.addEventListener(
    "statechange",
    ({ target }) => target.state === "redundant" && noCopy(),
  );
  // An installed app is resumed far more often than it is loaded. Offline, the check simply fails.
  const lookForUpdate = () => document.hidden || registration.update().catch(() => undefined);
  document.addEventListener("visibilitychange", lookForUpdate);
  if (!registration.installing) lookForUpdate();
}

export function startOffline() {
  // Only the installable site has a manifest; the single file never asks for a worker.
  const version = document.querySelector("link[rel=manifest]")?.dataset.version;
  if (version && location.protocol !== "file:") install(version).catch(noCopy);
}
