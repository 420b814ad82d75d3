// Install the service worker, and say "available offline" once its cache is filled.

import { byId } from "#page/views/dom.js";

export async function startOffline() {
  // Only the installable site has a manifest; the single file never asks for a worker.
  const version = document.querySelector("link[rel=manifest]")?.dataset.version;
  if (!version || location.protocol === "file:") return;
  const status = byId("offline");
  try {
    const workers = navigator.serviceWorker;
    workers.addEventListener("message", ({ data }) => {
      status.textContent =
        data.ready === version ? "Disponible hors ligne" : "Mise à jour prête\u00a0: rechargez";
    });
    workers.addEventListener("controllerchange", () => workers.controller.postMessage("ready?"));
    workers.startMessages();
    workers.ready.then(({ active }) => active.postMessage("ready?"));
    if (document.readyState !== "complete") await new Promise((done) => addEventListener("load", done));
    const registration = await workers.register("worker.js");
    // An installed app is resumed far more often than it is loaded. Offline, the check simply fails.
    const update = () => document.hidden || registration.update().catch(() => undefined);
    document.addEventListener("visibilitychange", update);
    update();
  } catch {
    status.textContent ||= "Hors ligne\u00a0: indisponible ici";
  }
}
