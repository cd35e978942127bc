import { type Actor, InspectorError, limits } from '@queue-inspector/shared/contracts';
import { assertCapacity } from '../../lib/capacity.ts';
import { DAY } from '../../lib/time.ts';
import type { LeaseStore } from '../../storage/leases/leases.ts';
import { Lease } from './lease.ts';
import { Task } from './task.ts';

export type { Task };

export type TaskKind = keyof typeof kinds;

const unlimited = () => {};
const atMost = (limit: number, what: string) => (running: number) => assertCapacity(running, limit, what);
const query = { storesNothing: true, assertRoom: atMost(limits.runningQueries, 'such reads') };

/** Each limit is for one process. A task that stores nothing needs no lease, and so works on a full disk. */
const kinds = {
  /** A control action, an action on a few chosen jobs, or one queue's part of a sweep. */
  action: { assertRoom: unlimited },
  sweep: { assertRoom: atMost(limits.runningSweeps, 'sweeps') },
  count: { assertRoom: atMost(limits.runningPreviews, 'counts') },
  scan: {
    assertRoom(running: number) {
      if (running < limits.runningScans) return;
      const message = `${running} scans are running already. Stop one, or wait for one to end.`;
      throw new InspectorError('too_many_scans', message);
    },
  },
  /** Follows the jobs of a retry to their end. */
  tracking: { assertRoom: unlimited },
  /** Records the history, runs and alerts of one connection's queues. */
  recording: { assertRoom: unlimited },
  /** Tells one route of its alerts. */
  alerting: { assertRoom: unlimited },
  memory: query,
  find: query,
  breakdown: query,
  results: query,
  verification: query,
};

/** All the long work of this process. A task's name is unique among all processes that share the stores. */
export class Tasks {
  readonly #store: LeaseStore;
  /** `task` is absent while its lease is being claimed. */
  readonly #running = new Map<string, { kind: TaskKind; task?: Task }>();
  readonly #closed = new Set<TaskKind>();

  constructor(store: LeaseStore) {
    this.#store = store;
    store.onStopRequest((name) => this.find(name)?.renewSoon());
  }

  /** Returns nothing if a task of that name is running, here or elsewhere. The caller runs or ends the task. */
  async claim(kind: TaskKind, name: string): Promise<Task | undefined> {
    if (this.#running.has(name)) return undefined;
    kinds[kind].assertRoom(this.list(kind).length);
    const slot: { kind: TaskKind; task?: Task } = { kind };
    this.#running.set(name, slot);
    try {
      const needsLease = !('storesNothing' in kinds[kind]);
      const lease = needsLease ? await Lease.claim(this.#store, name) : undefined;
      if (lease || !needsLease) slot.task = new Task(lease);
    } finally {
      if (slot.task) void slot.task.ended.then(() => this.#running.delete(name));
      else this.#running.delete(name);
    }
    if (this.#closed.has(kind)) slot.task?.stop();
    return slot.task;
  }

  /** For a name that nobody else can have. */
  async start(kind: TaskKind, name: string): Promise<Task> {
    const task = await this.claim(kind, name);
    if (!task) throw new Error(`The task ${name} is running already`);
    return task;
  }

  async run<Result>(kind: TaskKind, name: string, work: (task: Task) => Promise<Result>): Promise<Result> {
    return (await this.start(kind, name)).run(work);
  }

  find(name: string): Task | undefined {
    return this.#running.get(name)?.task;
  }

  /** The names of those that run here, oldest first. */
  list(kind: TaskKind): string[] {
    return [...this.#running].flatMap(([name, slot]) => (slot.kind === kind ? name : []));
  }

  /** Here or elsewhere. */
  async isRunning(name: string): Promise<boolean> {
    return this.#running.has(name) || (await this.#store.findHeld(name)) !== undefined;
  }

  /** Here or elsewhere, where it can be a second old. */
  async readProgress(name: string): Promise<number> {
    return (this.find(name) ?? (await this.#store.findHeld(name)))?.progress ?? 0;
  }

  /** Whichever process runs it. */
  async stop(name: string, by: Actor): Promise<void> {
    const task = this.find(name);
    if (task) task.stop(by);
    else await this.#store.requestStop(name, by);
  }

  /** Stops the tasks of these kinds, and any that start later, and waits for them to end. */
  async close(closing = Object.keys(kinds) as TaskKind[]): Promise<void> {
    for (const kind of closing) this.#closed.add(kind);
    const tasks = closing.flatMap((kind) => this.list(kind)).flatMap((name) => this.find(name) ?? []);
    for (const task of tasks) task.stop();
    await Promise.all(tasks.map(({ ended }) => ended));
  }

  /** Clears up after processes that have died. */
  eraseExpiredLeases(): Promise<void> {
    return this.#store.eraseExpired(DAY);
  }
}
