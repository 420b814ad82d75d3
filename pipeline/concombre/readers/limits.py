"""Limits on input, far above real use. Anything past them is refused before work starts."""

MAX_WORD_LENGTH = 100
MAX_LINE_LENGTH = 16 * 2**20
MAX_FILE_BYTES = 256 * 2**20
