// Read the data that the build put in the page's inert script elements. page/packing/blocks.py writes them.

const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!#$%&()*+-;.=>?@^_`{|}~";
const DROP_NONE = 13;
const DROP_ALL = 31;
const VALUES = new Uint8Array(128);
for (const [value, digit] of [...DIGITS].entries()) VALUES[digit.charCodeAt(0)] = value;

/** Small data that comes before the scripts: the settings, and the rules shared with Python. */
export const DATA = JSON.parse(document.getElementById("data").textContent);

/** A number is stored as one character, counted from the space; the surrogates are skipped. */
export function numberAt(text, at) {
  const code = text.charCodeAt(at);
  return code - (code < 0xd800 ? 32 : 32 + 0x800);
}

/** Undo front coding: each text is a control character that says what to drop, then what to add. */
export function frontDecoded(section) {
  const texts = [];
  let text = "";
  for (let start = 0, end = 1; start < section.length; start = end++) {
    while (section.charCodeAt(end) > DROP_ALL) end += 1;
    const code = section.charCodeAt(start);
    text =
      text.slice(0, code === DROP_ALL ? 0 : text.length - (code - DROP_NONE)) + section.slice(start + 1, end);
    texts.push(text);
  }
  return texts;
}

export function lines(section) {
  return section.split("\n").slice(0, -1);
}

function fromBase85(text) {
  const bytes = new DataView(new ArrayBuffer(Math.ceil(text.length / 5) * 4));
  for (let group = 0; group * 5 < text.length; group += 1) {
    let value = 0;
    for (let at = group * 5; at < group * 5 + 5; at += 1) {
      value = value * 85 + (at < text.length ? VALUES[text.charCodeAt(at)] : 84);
    }
    bytes.setUint32(group * 4, value);
  }
  return new Uint8Array(bytes.buffer, 0, Math.floor((text.length * 4) / 5));
}

/** Unlike a timer, this resumes before the browser reads on through megabytes that the verdict does not need. */
function moreOfThePage() {
  return new Promise((resume) => {
    const observer = new MutationObserver(() => {
      observer.disconnect();
      resume();
    });
    observer.observe(document.body, { childList: true });
    document.addEventListener("readystatechange", resume, { once: true });
  });
}

/** The page runs while the rest of the file is still being read; a block is whole once anything follows it. */
async function blockText(id) {
  while (document.readyState === "loading" && !document.getElementById(id)?.nextSibling)
    await moreOfThePage();
  return document.getElementById(id).textContent.trim();
}

/** The sections of a compressed block. If the file is cut short or damaged, the page says so. */
export async function readBlock(id) {
  try {
    return (await inflate(fromBase85(await blockText(id)))).split("\f");
  } catch (error) {
    document.dispatchEvent(new Event("concombre-damaged"));
    throw error;
  }
}

async function inflate(bytes) {
  const { readable, writable } = new DecompressionStream("gzip");
  const writer = writable.getWriter();
  // A fault in the data also reaches the reader below, which reports it.
  Promise.allSettled([writer.write(bytes), writer.close()]);
  const reader = readable.getReader();
  const decoder = new TextDecoder();
  let text = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    text += decoder.decode(chunk.value, { stream: true });
  }
  return text;
}

/** A function that does its work on the first call only. */
export function once(work) {
  let result;
  return () => {
    result ??= work();
    return result;
  };
}
