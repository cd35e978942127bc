import { LRUCache } from 'lru-cache';
import type { FindStep, QueueAddress, Target } from '../ports/index.ts';
import type { RedisConnection } from '../redis/connection.ts';
import { toAddress, listKey, setStates, sharedStore, type Store, toStore } from './keys.ts';
import { type Member, toVersion, parseVersion } from './members.ts';
import { readVersioned } from './versions.ts';
import { readQueueActiveJobs, readActiveJobs } from './processes.ts';
import { readBacklog, readRegistry } from './registry.ts';
import { type FoundJob, toRow, wrappedIn } from './rows.ts';
import { walk } from './walk.ts';

const FINDS_REMEMBERED = 200;

/** Rails logs an ActiveJob's own `job_id`, which also outlasts the new jid of each `retry_on`. */
const goesBy = ({ id, job = {} }: FoundJob, wanted: string) =>
  id === wanted || wrappedIn(job)?.job_id === wanted;

/** Finds jobs by id. Sidekiq has no index, so this walks, and remembers where its latest finds were. */
export class JobFinder {
  readonly #redis: RedisConnection;
  readonly #versions = new LRUCache<string, Target>({ max: FINDS_REMEMBERED });

  constructor(redis: RedisConnection) {
    this.#redis = redis;
  }

  /** One match for each queue, state and jid. */
  async *everywhere(queues: QueueAddress[], id: string): AsyncIterable<FindStep> {
    const prefixes = [...new Set(queues.map(({ prefix }) => prefix))];
    for (const [done, prefix] of prefixes.entries()) {
      const reported = new Set<string>();
      const matchesAmong = (foundJobs: FoundJob[]) =>
        foundJobs.flatMap((foundJob) => {
          const key = JSON.stringify([foundJob.state, foundJob.queue, foundJob.id]);
          if (!goesBy(foundJob, id) || reported.has(key)) return [];
          reported.add(key);
          return { queue: toAddress(prefix, foundJob.queue), job: toRow(foundJob) };
        });

      yield {
        matches: matchesAmong(await readActiveJobs(this.#redis, prefix)),
        progress: done / prefixes.length,
      };
      const own = queues.filter((queue) => queue.prefix === prefix);
      for await (const { members, progress } of this.#stored(prefix, own, id)) {
        yield { matches: matchesAmong(members), progress: (done + progress) / prefixes.length };
      }
    }
  }

  /** A heartbeat still lists a job that has just failed, so a stored job wins over an active one. */
  async inQueue(queue: QueueAddress, { id, version }: Target): Promise<FoundJob | undefined> {
    const active = async () => (await readQueueActiveJobs(this.#redis, queue)).find((job) => goesBy(job, id));
    const hinted = version === 'active' ? await active() : await this.#readAtVersion(queue, { id, version });
    const known = hinted ?? (await this.#remembered(queue, id));
    if (known) return known;

    for await (const { members } of this.#stored(queue.prefix, [queue], id)) {
      const member = members.find((each) => toAddress(queue.prefix, each.queue).identity === queue.identity);
      if (member) return member;
    }
    return active();
  }

  /** The first member of a state for each of these ids that it holds. */
  async inState(queue: QueueAddress, state: string, ids: string[]): Promise<Map<string, Member>> {
    const only = ids.length === 1 ? ids[0] : undefined;
    const known = only === undefined ? undefined : await this.#remembered(queue, only);
    if (known?.state === state) return new Map([[known.id, known]]);

    const missing = new Set(ids);
    const found = new Map<string, Member>();
    for await (const { members } of walk(this.#redis, toStore(queue, state), { id: only })) {
      for (const member of members) if (missing.delete(member.id)) found.set(member.id, member);
      if (missing.size === 0) break;
    }
    return found;
  }

  async #readAtVersion(queue: QueueAddress, target: Target): Promise<Member | undefined> {
    const state = parseVersion(target.version)?.state;
    return state && (await readVersioned(this.#redis, toStore(queue, state), [target]))[0];
  }

  #remembered(queue: QueueAddress, id: string): Promise<Member | undefined> {
    return this.#readAtVersion(queue, this.#versions.get(queue.identity + id) ?? { id });
  }

  #remember(prefix: string, askedId: string, member: Member): void {
    for (const id of [askedId, member.id])
      this.#versions.set(toAddress(prefix, member.queue).identity + id, {
        id: member.id,
        version: toVersion(member),
      });
  }

  /** Walks these queues' lists and the shared sets, the smallest first. */
  async *#stored(prefix: string, queues: QueueAddress[], id: string) {
    const { sizes } = await readRegistry(this.#redis, prefix);
    const stores: { store: Store; size: number }[] = setStates.map((state) => ({
      store: sharedStore(prefix, state),
      size: sizes[state],
    }));
    for (const queue of queues) {
      const { size = 0 } = await readBacklog(this.#redis, listKey(queue));
      stores.push({ store: toStore(queue, 'enqueued'), size });
    }

    const total = stores.reduce((sum, { size }) => sum + size, 0);
    let passed = 0;
    for (const { store, size } of stores.filter((each) => each.size > 0).sort((a, b) => a.size - b.size)) {
      for await (const slice of walk(this.#redis, store, { id })) {
        const members = slice.members.filter((member) => goesBy(member, id));
        for (const member of members) this.#remember(prefix, id, member);
        yield { members, progress: (passed + slice.progress * size) / total };
      }
      passed += size;
    }
  }
}
