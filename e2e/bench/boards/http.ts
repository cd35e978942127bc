/** Sends a request and reads all of its answer. `bytes` is the size after any compression is undone. */
export function requester(base: string, headers = {}) {
  return async (method: string, path: string, body?: unknown) => {
    const response = await fetch(base + path, {
      method,
      headers: { ...headers, ...(body !== undefined && { 'content-type': 'application/json' }) },
      ...(body !== undefined && { body: JSON.stringify(body) }),
    });
    const answer = Buffer.from(await response.arrayBuffer());
    if (!response.ok) throw new Error(`${method} ${path} answered ${response.status}: ${answer.toString()}`);
    return { bytes: answer.length, json: () => JSON.parse(answer.toString()) };
  };
}
