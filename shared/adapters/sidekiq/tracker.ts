import type { QueueAddress } from '../ports/index.ts';
import type { RedisConnection } from '../redis/connection.ts';
import type { RetryStatus, RetryResult, RunMark, Tracker } from '../ports/index.ts';
import { DEAD_KEPT } from './candidates.ts';
import { asText } from './job.ts';
import { toQueueName, toStore } from './keys.ts';
import { type Member, toVersion } from './members.ts';
import { type Process, readBusyProcesses, toActiveJob } from './processes.ts';
import { describeError, scoreToTime, wrappedIn } from './rows.ts';
import type { Totals } from './runs.ts';
import type { NamespaceSnapshot, NamespaceReader } from './namespace.ts';
import { walk } from './walk.ts';

/** A dead job's score comes from its worker's clock. */
const CLOCK_SKEW_MS = 60_000;
/** Stored failures that can hide fewer discards than this are soon used up, and then the discards show. */
const FEW_HIDDEN = 5;

/** Jobs that one look found to have left the stores. */
interface Departure {
  /** As of a time when none of them had run. Absent if they left while nobody followed them. */
  totals: Totals | undefined;
  /** The processes that may have taken them. */
  processes: Process[];
}

interface Tools {
  redis: RedisConnection;
  namespace: NamespaceReader;
}

/** What the runs that were reported meanwhile say of jobs that have vanished. */
function explain(ids: string[], before: Totals | undefined, now: Totals | undefined): RetryResult[] {
  if (!before || !now || before.epoch !== now.epoch) return ids.map((id) => ({ id, status: 'gone' }));
  const [completed, unstored] = [now.completed - before.completed, now.unstored - before.unstored];
  if (completed === 0 && unstored >= ids.length) return ids.map((id) => ({ id, status: 'discarded' }));
  const hidden = Math.min(now.stored - before.stored, now.mostHidden);
  const mayHideMost = hidden >= Math.max(ids.length / 2, FEW_HIDDEN);
  const succeeded = mayHideMost ? 0 : Math.min(ids.length - unstored, completed);
  return ids.map((id, index) => ({
    id,
    status: index < succeeded ? 'succeeded' : 'gone',
    isInferred: index < succeeded,
    isAnonymous: succeeded < ids.length || hidden > 0,
  }));
}

/** Sidekiq records no job's success. One has succeeded if its workers have counted it, and dropped no failure. */
export class SidekiqTracker implements Tracker {
  readonly mark: RunMark;
  readonly #tools: Tools;
  readonly #queue: QueueAddress;
  readonly #followed: ReadonlyMap<string, RetryStatus>;
  readonly #departures = new Map<string, Departure>();
  /** ActiveJob gives each attempt a new jid. The followed id for each such jid, and for the job's own id. */
  readonly #aliases = new Map<string, string>();
  #totals: Totals | undefined;

  /** `totals` are from before the first job was retried. */
  constructor(
    tools: Tools,
    queue: QueueAddress,
    followed: ReadonlyMap<string, RetryStatus>,
    mark: RunMark,
    totals?: Totals,
  ) {
    this.mark = mark;
    this.#tools = tools;
    this.#queue = queue;
    this.#followed = followed;
    this.#totals = totals;
  }

  async keepUp(): Promise<void> {
    await this.#tools.namespace.readRecent();
  }

  /**
   * Looks in the order in which a job moves, so that none slips between two looks. A heartbeat goes on
   * listing a job that has failed, so the sets overrule it.
   */
  async *look(ids: string[]): AsyncIterable<RetryResult[]> {
    const { redis, namespace } = this.#tools;
    const name = toQueueName(this.#queue);
    const totalsAtStart = (await namespace.readRecent()).runs.getTotals(name);
    const unseen = new Set(ids);
    yield* this.#lookIn('enqueued', 'pending', unseen);
    if (unseen.size > 0) {
      const all = await readBusyProcesses(redis, this.#queue.prefix);
      const processes = all.filter(({ queues }) => queues.has(name));
      // Begun after those heartbeats, so that it has counted their runs.
      const snapshot = await namespace.readFresh();
      yield* this.#lookIn('retry', 'retrying', unseen);
      if (hasHandledFailures(snapshot, name)) yield* this.#lookIn('scheduled', 'retrying', unseen);
      yield* this.#lookIn('dead', 'failed', unseen);
      yield this.#reportMissing([...unseen], processes, snapshot);
    }
    this.#totals = totalsAtStart;
  }

  async *#lookIn(state: string, status: RetryStatus, unseen: Set<string>): AsyncIterable<RetryResult[]> {
    if (unseen.size === 0) return;
    // Another job may bear the same jid, but only a death since the retry can be this one's.
    const isRecent = (at: number | null) => state !== 'dead' || (at ?? 0) >= this.mark.at - CLOCK_SKEW_MS;
    for await (const { members, next } of walk(this.#tools.redis, toStore(this.#queue, state))) {
      yield members.flatMap((member) => {
        const id = this.#identify(member);
        if (!isRecent(scoreToTime(member)) || !unseen.delete(id)) return [];
        this.#departures.delete(id);
        return status === 'pending'
          ? { id, status }
          : { id, status, error: describeError(member.job ?? {}), version: toVersion(member) };
      });
      if (unseen.size === 0 || !isRecent(Number(next?.score) * 1000)) return;
    }
  }

  /** The id that a job is followed under. */
  #identify({ id, job }: Pick<Member, 'id' | 'job'>): string {
    const wrapped = job && wrappedIn(job);
    if (!wrapped) return id;
    const names = [id, asText(wrapped.provider_job_id), asText(wrapped.job_id)].filter(
      (name) => name !== null,
    );
    const known = names
      .map((name) => (this.#followed.has(name) ? name : this.#aliases.get(name)))
      .find(Boolean);
    if (known) for (const name of names) this.#aliases.set(name, known);
    return known ?? id;
  }

  #reportMissing(ids: string[], processes: Process[], snapshot: NamespaceSnapshot): RetryResult[] {
    const running = new Set(
      processes.flatMap(({ work }) => work.map((each) => this.#identify(toActiveJob(each)))),
    );
    const beats = new Map(processes.map(({ identity, beat }) => [identity, beat]));
    const departure: Departure = { totals: this.#totals, processes };
    const [reports, ended]: [RetryResult[], [string, Departure][]] = [[], []];

    for (const id of ids) {
      if (this.#followed.get(id) === 'failed') {
        if (snapshot.registry.sizes.dead >= DEAD_KEPT) reports.push({ id, status: 'discarded' });
        continue;
      }
      const left = this.#departures.get(id) ?? departure;
      const isUnreported = left.processes.some(({ identity, beat }) => beats.get(identity) === beat);
      this.#departures.set(id, left);
      if (running.has(id) || isUnreported)
        reports.push({ id, status: running.has(id) ? 'pending' : 'unreported' });
      else ended.push([id, left]);
    }

    for (const [id] of ended) this.#departures.delete(id);
    // A process that is killed takes its jobs with it.
    const departures = [...new Set(ended.map(([, left]) => left))];
    const windows = departures.map((left) =>
      left.processes.every(({ identity }) => beats.has(identity)) ? left.totals : undefined,
    );
    const [earliest] = windows.includes(undefined) ? [] : windows.sort((a, b) => (a?.at ?? 0) - (b?.at ?? 0));
    const totals = snapshot.runs.getTotals(toQueueName(this.#queue));
    return reports.concat(
      explain(
        ended.map(([id]) => id),
        earliest,
        totals,
      ),
    );
  }
}

/** Spares a walk of `schedule`, which can be huge, for an application that has no `retry_on`. */
function hasHandledFailures({ sets }: NamespaceSnapshot, queue: string): boolean {
  const scheduled = sets.find(({ state }) => state === 'scheduled');
  const shares = [scheduled?.front.get(queue), scheduled?.queues.get(queue)];
  return !scheduled?.isComplete || shares.some((share) => share?.retrying);
}
