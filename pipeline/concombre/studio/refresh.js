// Asks the server whether its page has changed, and swaps it in where the reader is.
const PAUSE = 200;

async function refresh() {
  const headers = { "If-None-Match": `"${document.body.dataset.version}"` };
  const response = await fetch(location.pathname, { headers, cache: "no-store" });
  document.body.classList.remove("stopped");
  if (response.status !== 200) return;
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const top = scrollY;
  const panelTop = document.querySelector(".panel:target")?.scrollTop ?? 0;
  document.title = page.title;
  document.body.replaceWith(page.body);
  // A new element is not the `:target` until the address leads to it again.
  if (location.hash) location.replace(location.hash);
  document.querySelector(".panel:target")?.scrollTo(0, panelTop);
  scrollTo(0, top);
}

async function follow() {
  await refresh().catch(() => document.body.classList.add("stopped"));
  setTimeout(follow, PAUSE);
}

addEventListener("DOMContentLoaded", follow);
