import { once } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { deserialize, serialize } from 'node:v8';
import { type MessagePort, Worker } from 'node:worker_threads';
import pLimit from 'p-limit';

/** Masking or searching this much takes about a tenth of a second, for which every other request would wait. */
const LARGE_BYTES = 512 * 1024;
/** The thread is then ended, which gives its memory back. */
const IDLE_MS = 10_000;

const functions = new Map<string, (...args: never[]) => unknown>();
const inTurn = pLimit(1);
let script: URL | undefined;
let thread: { worker: Worker; idle?: NodeJS.Timeout } | undefined;

/** For a built program, beside which lies the script that imports every offloaded function. */
export function startOffloading(): void {
  script = new URL('large-jobs.js', import.meta.url);
}

export const isLarge = (data: { length: number } | null | undefined) => (data?.length ?? 0) >= LARGE_BYTES;

/** Unlike a message of its own, this keeps a Buffer a Buffer. */
function send(port: Worker | MessagePort, value: unknown): void {
  const bytes = serialize(value);
  port.postMessage(bytes, [bytes.buffer]);
}

async function callThread(url: URL, name: string, args: unknown[]) {
  const own = (thread ??= { worker: new Worker(url, { execArgv: [] }) });
  clearTimeout(own.idle);
  try {
    own.worker.ref();
    // Reading the job has just held up other requests, and so will copying it.
    await nextTurn();
    send(own.worker, [name, args]);
    return deserialize((await once(own.worker, 'message'))[0]);
  } catch (error) {
    thread = undefined;
    throw error;
  } finally {
    own.worker.unref();
    own.idle = setTimeout(() => {
      if (thread === own) thread = undefined;
      void own.worker.terminate();
    }, IDLE_MS).unref();
  }
}

/** Returns a function that runs `work` in another thread, on copies of its arguments. */
export function offloaded<Args extends unknown[], Result>(name: string, work: (...args: Args) => Result) {
  functions.set(name, work);
  return async (...args: Args): Promise<Result> => {
    const url = script;
    return url ? inTurn(() => callThread(url, name, args)) : work(...args);
  };
}

export function serveOffloaded(port: MessagePort): void {
  port.on('message', (message: Uint8Array) => {
    const [name, args]: [string, never[]] = deserialize(message);
    const work = functions.get(name);
    if (!work) throw new Error(`The thread has not imported ${name}`);
    send(port, work(...args));
  });
}
