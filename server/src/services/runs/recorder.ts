import { randomUUID } from 'node:crypto';
import { on } from 'node:events';
import type { Snapshot } from '@queue-inspector/shared/contracts';
import type { Log } from '../../lib/log.ts';
import { repeat } from '../../lib/repeat.ts';
import { MINUTE, SECOND, waitAtMost } from '../../lib/time.ts';
import type { Stores } from '../../storage/stores.ts';
import type { KnownConnection, KnownQueue } from '../queues/connection.ts';
import type { QueueRegistry } from '../queues/registry.ts';
import type { Task, Tasks } from '../tasks/tasks.ts';
import { ConnectionRecording } from './connection-recording.ts';
import type { Retention } from './retention.ts';

/** A search of more queues than this reads none of them afresh. */
const MOST_CAUGHT_UP = 100;
const CATCH_UP_WAIT_MS = 2500;
const FAILURE = 'Runs could not be recorded, and will be tried again';

const toTaskName = ({ name }: KnownConnection) => `runs of ${name}`;

interface Parts {
  registry: QueueRegistry;
  stores: Stores;
  tasks: Tasks;
  retention: Retention;
  log: Log;
}

/** Records every queue's runs. Of the processes that share the stores, one at a time records each connection. */
export class RunRecorder {
  readonly #parts: Parts;
  readonly #recordings = new Map<KnownConnection, { recording: ConnectionRecording; task: Task }>();
  /** The latest attempt to take each connection's lease. */
  readonly #claims = new Map<KnownConnection, Promise<unknown>>();

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** Runs until the signal aborts. Never rejects. */
  async keepRecording(signal: AbortSignal): Promise<void> {
    const { registry, retention, stores, log } = this.#parts;
    stores.notifications.on('catch-up', (request, name, ids) => {
      const own = [...this.#recordings].find(([connection]) => connection.name === name)?.[1];
      const reading = own?.recording.catchUp(ids.flatMap((id) => registry.known(id) ?? []));
      void reading?.catch(() => {}).then(() => stores.notifications.send('caught-up', request));
    });
    const every = { intervalMs: SECOND, log, failure: FAILURE };
    const record = (connection: KnownConnection) => () =>
      this.#whileLeased(connection, (recording, task) => {
        this.#recordings.set(connection, { recording, task });
        return repeat(() => recording.beat(), { ...every, signal: task.signal }).finally(() =>
          this.#recordings.delete(connection),
        );
      });
    await Promise.all([
      ...registry.connections.map((each) => repeat(record(each), { ...every, signal })),
      repeat(() => retention.tidy(signal), { ...every, intervalMs: MINUTE, signal }),
    ]);
  }

  isRecording(connection: KnownConnection): boolean {
    return this.#recordings.has(connection);
  }

  /** The part of a snapshot whose history and alerts are for this process to keep: that of the connections it records. */
  async selectOwn(snapshot: Snapshot): Promise<Snapshot> {
    await Promise.all(this.#claims.values());
    const names = new Set<string>();
    for (const [{ name }, { task }] of this.#recordings)
      await task.ifLeased(async () => void names.add(name));
    return {
      ...snapshot,
      connections: snapshot.connections.filter(({ name }) => names.has(name)),
      queues: snapshot.queues.filter(({ connection }) => names.has(connection)),
    };
  }

  /** Has what is recorded of these queues reach up to now, if their recorder can be reached. Never rejects. */
  async catchUp(queues: KnownQueue[]): Promise<void> {
    const readings = this.#parts.registry.connections.map(async (connection) => {
      const own = queues.filter(({ label }) => label.connection === connection.name);
      if (own.length === 0) return;
      const read = own.length > MOST_CAUGHT_UP ? [] : own;
      await (this.#recordings.get(connection)?.recording.catchUp(read) ??
        this.#askRecorder(connection, read));
    });
    await waitAtMost(CATCH_UP_WAIT_MS, Promise.allSettled(readings));
  }

  /** For a process that does not stay up: records what Redis still tells of a queue, unless another does. */
  async recordOnce(queueId: string): Promise<void> {
    for (const connection of this.#parts.registry.connections) {
      const queue = connection.queues.get(queueId);
      if (!queue) continue;
      await this.#whileLeased(connection, (recording) => recording.catchUp([queue])).catch((error: unknown) =>
        this.#parts.log.warn({ err: error }, FAILURE),
      );
    }
  }

  async #askRecorder(connection: KnownConnection, queues: KnownQueue[]): Promise<void> {
    const {
      tasks,
      stores: { notifications },
    } = this.#parts;
    if (!notifications.canSend || !(await tasks.isRunning(toTaskName(connection)))) return;
    const request = randomUUID();
    const answers = on(notifications, 'caught-up', { signal: AbortSignal.timeout(CATCH_UP_WAIT_MS) });
    notifications.send(
      'catch-up',
      request,
      connection.name,
      queues.map(({ label }) => label.id),
    );
    for await (const [answered] of answers) if (answered === request) return;
  }

  async #whileLeased(
    connection: KnownConnection,
    work: (recording: ConnectionRecording, task: Task) => Promise<void>,
  ): Promise<void> {
    const { tasks, stores, retention } = this.#parts;
    const claiming = tasks.claim('recording', toTaskName(connection));
    const running = claiming.then((claimed) =>
      claimed?.run((task) => {
        const recording = new ConnectionRecording(connection, stores, retention, task);
        return work(recording, task).finally(() => recording.close());
      }),
    );
    this.#claims.set(
      connection,
      claiming.catch(() => {}),
    );
    await running;
  }
}
