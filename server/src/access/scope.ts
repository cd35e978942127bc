/** Which queues somebody may see and act on. */
export interface Scope {
  /** Patterns for queue names, in which `*` stands for any text. Without them, every queue. */
  queues?: string[];
}

export const everyQueue: Scope = {};

/** Not a regular expression, which many stars would make slow. */
function fits(name: string, pattern: string): boolean {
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

/** What belongs to no queue is hidden from a limited scope too. */
export function sees({ queues }: Scope, queue: { name: string } | null | undefined): boolean {
  return !queues || (!!queue && queues.some((pattern) => fits(queue.name, pattern)));
}

/** The patterns as a JSON array for SQLite's GLOB, to which `?` and `[` would be special. */
export function globsOf({ queues = ['*'] }: Scope = everyQueue): string {
  return JSON.stringify(queues.map((pattern) => pattern.replace(/[?[]/g, '[$&]')));
}
