/** Whether a name fits a pattern in which `*` stands for any text. A regular expression of many stars would be slow. */
export function matchesGlob(name: string, pattern: string): boolean {
  const [first = '', ...parts] = pattern.split('*');
  const last = parts.pop();
  if (last === undefined || !name.startsWith(first)) return name === pattern;
  let at = first.length;
  for (const part of parts) {
    const found = name.indexOf(part, at);
    if (found < 0) return false;
    at = found + part.length;
  }
  return name.slice(at).endsWith(last);
}
