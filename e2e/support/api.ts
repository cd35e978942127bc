import { createParser } from 'eventsource-parser';
import { expect, onTestFinished } from 'vitest';
import { startConsole } from './console.ts';

/** The built console, which closes with the test. */
export async function consoleForTest(options) {
  const running = await startConsole(options);
  onTestFinished(() => running.close());
  return running;
}

/** A script's view of a console's API. */
export function clientOf({ url }, token) {
  const authorization = token ? { authorization: `Bearer ${token}` } : {};

  async function send(method, path, body, headers = {}) {
    const json = body === undefined ? {} : { 'content-type': 'application/json' };
    const response = await fetch(`${url}/api/v1${path}`, {
      method,
      headers: { ...authorization, ...json, ...headers },
      ...(body !== undefined && { body: JSON.stringify(body) }),
    });
    const text = await response.text();
    return { status: response.status, headers: response.headers, body: text ? JSON.parse(text) : undefined };
  }

  const get = (path) => send('GET', path);
  const queues = async () => (await get('/queues')).body.queues;

  return {
    send,
    get,
    queues,
    post: (path, body, headers) => send('POST', path, body, headers),

    async queueId(name) {
      const find = async () => (await queues()).find((queue) => queue.name === name);
      await expect.poll(find).toBeDefined();
      return (await find()).id;
    },

    /** Collects the stream's events until the server ends it or the test does. */
    async watch() {
      const stream = { events: [], ended: false };
      const closed = new AbortController();
      onTestFinished(() => closed.abort());
      const response = await fetch(`${url}/api/v1/stream`, { headers: authorization, signal: closed.signal });
      const parser = createParser({
        onEvent: ({ event, data }) => stream.events.push({ event, ...JSON.parse(data) }),
      });
      const end = () => (stream.ended = true);
      response.body
        .pipeThrough(new TextDecoderStream())
        .pipeTo(new WritableStream({ write: (text) => parser.feed(text) }))
        .then(end, end);
      return Object.assign(stream, { headers: response.headers });
    },
  };
}

export async function signedInClient(running, role = 'admin', user = role) {
  return clientOf(running, await running.token(role, user));
}
