/** Shares one read among all who ask within `freshMs` of its start. */
export function recent<Value>(freshMs: number, read: () => Promise<Value>): () => Promise<Value> {
  let last: { at: number; value: Promise<Value> } | undefined;
  return () => {
    if (!last || performance.now() - last.at > freshMs) last = { at: performance.now(), value: read() };
    return last.value;
  };
}
