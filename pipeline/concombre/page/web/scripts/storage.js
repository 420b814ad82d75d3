// The browser's storage, with a drawer of its own for each page: one host may serve several decks.

import { DATA } from "#page/readers/embedded.js";

const PLACE = location.pathname.replace(/index\.html$/, "");
let hasAskedToPersist = false;

function isWritable() {
  try {
    localStorage.setItem("concombre.trial", "");
    localStorage.removeItem("concombre.trial");
    return true;
  } catch {
    return false;
  }
}

function parsed(key) {
  try {
    return JSON.parse(localStorage.getItem(key));
  } catch {
    return null; // No storage, or not JSON: start afresh.
  }
}

/** Without this, a browser that is short of room may empty the storage and the offline copy. */
export function askToPersist() {
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => undefined);
  hasAskedToPersist = true;
}

/** A JSON object kept under `concombre.NAME PATH`, with its `format` and the `page` that wrote it. */
export class Drawer {
  constructor(name, format) {
    this.sharedKey = `concombre.${name}`;
    this.key = `${this.sharedKey} ${PLACE}`;
    this.format = format;
    /** Why nothing is remembered: "storage", "format" (written by a later page), or null. */
    this.fault = isWritable() ? null : "storage";
  }

  /** What was kept. Failing that, what this file kept under another name, or what format 1 kept for all pages. */
  read() {
    const stored = parsed(this.key) ?? this.ofMovedFile() ?? parsed(this.sharedKey) ?? {};
    if (!(stored.format > this.format)) return stored;
    this.fault = "format";
    return {};
  }

  ofMovedFile() {
    if (location.protocol.startsWith("http") || this.fault) return null;
    const others = Object.keys(localStorage).filter((key) => key.startsWith(`${this.sharedKey} `));
    const ours = others.map(parsed).filter((stored) => stored?.page === DATA.fingerprint);
    return ours.sort((a, b) => b.saved - a.saved)[0];
  }

  write(content) {
    if (this.fault === "format") return;
    try {
      const stored = { format: this.format, page: DATA.fingerprint, saved: Date.now(), ...content };
      localStorage.setItem(this.key, JSON.stringify(stored));
      this.fault = null;
      askToPersist();
    } catch {
      this.fault = "storage";
    }
  }

  /** Follow what another tab writes, or it would be lost at our next save. */
  onOtherTab(follow) {
    addEventListener("storage", (event) => (event.key ?? this.key) === this.key && follow());
  }
}
