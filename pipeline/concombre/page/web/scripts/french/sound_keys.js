// A rough key of how a word sounds. Mirrors french/sound_keys.py, and reads the same rules.

import { DATA } from "#page/files/embedded.js";
import { rewriter } from "#page/french/rewriting.js";

export const soundKey = rewriter(DATA.sound_keys.rewrite);
