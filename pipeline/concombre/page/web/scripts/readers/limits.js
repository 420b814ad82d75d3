// Limits on input, far above real use.

export const MAX_WORD_LENGTH = 100;
export const MAX_ROUND_WORDS = 50;
/** A browser's storage holds about 5 MB, and the rulings must fit in it. */
export const MAX_FILE_BYTES = 1000000;
