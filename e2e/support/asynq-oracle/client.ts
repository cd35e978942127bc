import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { end, endWithUs } from '../processes.ts';
import { buildOracle } from './build.ts';
import type { Version } from './versions.ts';

type Bytes = string | Buffer;

/** Durations are in seconds. */
export interface Task {
  id?: string;
  type?: string;
  payload?: Bytes;
  headers?: Record<string, string>;
  group?: string;
  maxRetry?: number;
  delay?: number;
  unique?: number;
  retention?: number;
  timeout?: number;
  deadline?: Date;
}

interface Behaviour {
  result?: Bytes;
  hang?: boolean;
  error?: string;
  skipRetry?: boolean;
}

export type Oracle = Awaited<ReturnType<typeof startOracle>>;

/** In seconds. Nothing comes due during a test, or during the life of a recording. */
export const FAR_OFF = 30 * 365 * 86_400;

const toBase64 = (bytes?: Bytes) => (bytes === undefined ? undefined : Buffer.from(bytes).toString('base64'));

/** A process of the real library: one producer, one Inspector and, on request, one server and a scheduler. */
export async function startOracle(version: Version, { host, port }: { host: string; port: number }) {
  const program = await buildOracle(version);
  const child = endWithUs(spawn(program, [`${host}:${port}`], { stdio: ['pipe', 'pipe', 'inherit'] }));
  const answers = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  // A dead process is reported by the answer that never comes.
  child.stdin.on('error', () => {});

  async function ask(command: string, input: object = {}) {
    child.stdin.write(`${JSON.stringify({ command, input })}\n`);
    const line = await answers.next();
    if (line.done) throw new Error(`The Asynq ${version} oracle ended before it answered ${command}.`);
    const { result, error } = JSON.parse(line.value);
    if (error) throw new Error(error);
    return result;
  }

  return {
    version,
    enqueue: (queue: string, { type = 'work', payload, ...options }: Task) =>
      ask('enqueue', { queue, type, payload: toBase64(payload), ...options }),

    /** Calls a method of the library's Inspector, and returns its result as Go's JSON. */
    inspect: (method: string, ...values: unknown[]) => ask('inspect', { method, arguments: values }),

    /** Says what the handler does from now on, by task type. Other types succeed. */
    handle(behaviours: Record<string, Behaviour>) {
      const encoded = Object.entries(behaviours).map(([type, behaviour]) => [
        type,
        { ...behaviour, result: toBase64(behaviour.result) },
      ]);
      return ask('handle', Object.fromEntries(encoded));
    },

    /** Every call of the handler so far, with its payload in base64. */
    runs: (): Promise<{ id: string; payload: string | null; retried: number }[]> => ask('runs'),

    serve(names: string[], { concurrency = 1, retryDelay = FAR_OFF, holdBatches = false } = {}) {
      const queues = Object.fromEntries(names.map((name) => [name, 1]));
      return ask('serve', { queues, concurrency, retryDelay, holdBatches });
    },

    /** Starts a scheduler, given a task type for each cadence. A task's payload is its type. */
    schedule(queue: string, types: Record<string, string>) {
      const entries = Object.entries(types).map(([cadence, type]) => ({
        cadence,
        task: { queue, type, payload: toBase64(type) },
      }));
      return ask('schedule', entries);
    },
    quiet: () => ask('quiet'),
    shutdown: () => ask('shutdown'),

    /** Ends the process as a crash would: a running server leaves its keys behind. */
    kill: () => end(child, 'SIGKILL'),
  };
}
