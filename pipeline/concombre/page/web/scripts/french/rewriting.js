// Apply a list of [pattern, replacement] rules in order. Mirrors french/rewriting.py.

export function rewriter(rules) {
  const compiled = rules.map(([pattern, text]) => [new RegExp(pattern, "g"), text]);
  return (word) => compiled.reduce((rewritten, [pattern, text]) => rewritten.replace(pattern, text), word);
}
