import type { Evidence, RunCounts } from '../ports/index.ts';
import { type Counters, LONGEST_SPAN_MS, runsBetween } from '../runs/counters.ts';
import { RunMeter, unseenRuns } from '../runs/meter.ts';
import { Attribution, divide, type Weights } from './attribution.ts';
import { type Process, listQueues } from './processes.ts';
import type { StoredFailure } from './count-pass.ts';

/** A process adds its runs to the counters with each heartbeat, which comes at least this often. */
export const BEAT_MS = 10_000;
/** A process that is killed never reports its last runs. */
const REPORTED_WITHIN_MS = 3 * BEAT_MS;
/** ActiveJob's default wait. With looks further apart, a job can fail and run again unseen. */
const SHORTEST_WAIT_MS = 3000;

/** What one snapshot shows of a namespace's runs. */
export interface RunEvidence {
  now: number;
  queues: Set<string>;
  processes: Process[];
  /** Read after the processes. */
  counters: Counters;
  /** Those that are new. Sidekiq counts one that ActiveJob has handled as a success. */
  failures: (StoredFailure & { isHandled: boolean })[];
  /** The sets in which some new failures may have been missed. */
  partlyRead: string[];
}

/** The runs so far of the processes that serve a queue, whichever of their queues they were for. */
export interface Totals {
  /** Totals can be compared only while this stays the same. */
  epoch: number;
  at: number;
  completed: number;
  /** Failed runs whose job was not seen in any set. */
  unstored: number;
  /** Failed runs that were set off against a job in a set. */
  stored: number;
  /** How many of those may be discards, set off against a failure that its own process has yet to report. */
  mostHidden: number;
}

interface QueueRuns {
  totals: Totals;
  meter: RunMeter;
  countedTo: number;
  startedAt: number;
  /** Failures that are stored, and that no heartbeat has counted yet. The first was seen `since`, and the last `at`. */
  uncounted: { raised: number; handled: number; since: number; at: number };
  /** When its latest stored failures were raised, on the workers' clocks. */
  raisedAt: number[];
}

const clamp = (value: number, low: number, high: number) => Math.min(Math.max(value, low), high);

const hasUncounted = ({ uncounted }: QueueRuns) => uncounted.raised + uncounted.handled > 0;

const listBeats = (queue: string, processes: Process[]) =>
  processes.flatMap((each) => (each.queues.has(queue) ? (each.beat ?? []) : []));

/** Counts the runs of one namespace's queues, from its counters and the failures that it stores. */
export class RunCounter {
  readonly #readClasses: () => Promise<Map<string, RunCounts>>;
  readonly #attribution = new Attribution();
  readonly #followed = new Map<string, QueueRuns>();
  #last: RunEvidence | undefined;
  #counted: Counters = { runs: 0, failedRuns: 0 };

  constructor(readClasses: () => Promise<Map<string, RunCounts>>) {
    this.#readClasses = readClasses;
  }

  read(queue: string, now: number): Evidence {
    const followed = this.#followed.get(queue);
    if (!followed) return { ...unseenRuns, errors: [] };
    const { meter, uncounted } = followed;
    const figures = meter.read(now);
    if (figures.runs && hasUncounted(followed) && now - uncounted.since < REPORTED_WITHIN_MS)
      figures.runs.isReportDue = true;
    return { ...figures, errors: meter.errors };
  }

  getTotals(queue: string): Totals | undefined {
    return this.#followed.get(queue)?.totals;
  }

  /** Returns, by queue, the runs that are certainly its own and that no stored failure tells of. */
  async add(look: RunEvidence): Promise<Map<string, RunCounts>> {
    const { now, processes, counters } = look;
    const runs = runsBetween(this.#counted, counters);
    const last = runs && this.#last && now - this.#last.now < LONGEST_SPAN_MS ? this.#last : undefined;
    this.#last = look;
    if (!last) this.#followed.clear();
    this.#follow(look, last);
    const unnamed = new Map<string, RunCounts>();
    if (!last || !runs) {
      this.#counted = counters;
      return unnamed;
    }

    const reporting = haveReported(last.processes, processes);
    const served = new Set(processes.flatMap(listQueues));
    // With no process left, the counters can only have been raised by one that came and went.
    const isOfUnseenProcess = reporting.length + processes.length === 0 && runs.completed + runs.failed > 0;
    const queues = isOfUnseenProcess ? look.queues : new Set(reporting.flatMap(listQueues));
    if (queues.size > 0) {
      this.#counted = counters;
      const beats = reporting.map(({ beat }) => (beat !== null && beat > last.now ? beat : now));
      const to = beats.length > 0 ? Math.min(Math.max(...beats), now) : now;
      const isPrompt = now - last.now < SHORTEST_WAIT_MS;
      const rest = await this.#count(runs, [...queues], { ...look, now: to }, isPrompt);
      if (queues.size === 1) for (const queue of queues) unnamed.set(queue, rest);
    }
    for (const [queue, followed] of this.#followed) {
      if (served.has(queue) || queues.has(queue)) continue;
      followed.meter.add({ from: followed.countedTo, to: now, completed: 0, failed: 0, discarded: 0 });
      followed.countedTo = now;
      followed.raisedAt = [];
    }
    return unnamed;
  }

  #follow({ now, queues, processes, failures }: RunEvidence, last: RunEvidence | undefined): void {
    for (const queue of this.#followed.keys()) if (!queues.has(queue)) this.#followed.delete(queue);
    for (const queue of queues) {
      if (this.#followed.has(queue)) continue;
      const countedTo = clamp(Math.min(...listBeats(queue, processes)), last?.now ?? now - BEAT_MS, now);
      const uncounted = { raised: 0, handled: 0, since: now, at: now };
      const totals = { epoch: now, at: now, completed: 0, unstored: 0, stored: 0, mostHidden: 0 };
      this.#followed.set(queue, {
        totals,
        meter: new RunMeter(),
        countedTo,
        startedAt: now,
        uncounted,
        raisedAt: [],
      });
    }

    this.#attribution.noteRunning(
      processes.flatMap(({ work }) => work),
      now,
    );
    for (const failure of failures) {
      const followed = this.#followed.get(failure.queue);
      if (!followed) continue;
      this.#attribution.noteJob(failure, now);
      if (!hasUncounted(followed)) followed.uncounted.since = now;
      followed.uncounted[failure.isHandled ? 'handled' : 'raised'] += 1;
      followed.uncounted.at = now;
      if (!failure.isHandled) followed.raisedAt.push(failure.at);
      if (failure.error) followed.meter.addErrors([failure.error]);
    }
  }

  /** Divides the runs that these queues' processes have just reported. Returns those that no stored failure explains. */
  async #count(runs: RunCounts, queues: string[], look: RunEvidence, isPrompt: boolean): Promise<RunCounts> {
    const { now, partlyRead, processes } = look;
    const raised = this.#claim('raised', runs.failed, queues, now);
    const handled = this.#claim('handled', runs.completed, queues, now);
    const mostHidden = this.#mostHidden(queues, processes);
    const isShared = queues.length > 1;
    const classes = isShared && runs.completed + runs.failed > 0 ? await this.#readClasses() : new Map();
    const weigh = (kind: keyof RunCounts) => this.#attribution.weigh(queues, kind, classes);

    const sawAllRaised = partlyRead.every((state) => state === 'scheduled');
    const areLikeTheStored = raised.total > 0 && !sawAllRaised && classes.size === 0;
    const unstored = divide(raised.rest, areLikeTheStored ? raised.parts : weigh('failed'));
    const completed = divide(handled.rest, weigh('completed'));
    // A few are missed because they ran again between two looks.
    const areDiscarded = sawAllRaised && raised.rest > raised.total;
    const mayMissHandled = handled.total > 0 && (!isPrompt || partlyRead.includes('scheduled'));

    for (const queue of queues) {
      const followed = this.#followed.get(queue);
      if (!followed) continue;
      const getPart = (parts: Weights) => parts.get(queue) ?? 0;
      // The first reports of several processes reach back by different lengths.
      const isEarly = processes.length > 1 && followed.countedTo < followed.startedAt;
      const isGuess = (count: number) => mayMissHandled || (isShared && count > 0);
      const estimated = (['completed', 'failed'] as const).filter(
        (kind) => isGuess(kind === 'failed' ? raised.rest : handled.rest) || (isEarly && runs[kind] > 0),
      );
      const to = Math.max(now, followed.countedTo);
      followed.meter.add({
        from: followed.countedTo,
        to,
        completed: getPart(completed),
        failed: getPart(raised.parts) + getPart(handled.parts) + getPart(unstored),
        discarded: areDiscarded ? getPart(unstored) : sawAllRaised || raised.rest === 0 ? 0 : null,
        estimated,
        isShared: isShared && raised.rest + handled.rest > 0,
      });
      followed.countedTo = to;
      const { totals } = followed;
      followed.totals = {
        epoch: totals.epoch,
        at: to,
        completed: totals.completed + handled.rest,
        unstored: totals.unstored + raised.rest,
        stored: totals.stored + raised.total,
        mostHidden,
      };
    }
    return { completed: handled.rest, failed: raised.rest };
  }

  /** Of the failures since the oldest heartbeat, those that have been set off already. */
  #mostHidden(queues: string[], processes: Process[]): number {
    let hidden = 0;
    for (const queue of queues) {
      const followed = this.#followed.get(queue);
      if (!followed) continue;
      const oldestBeat = Math.min(...listBeats(queue, processes));
      followed.raisedAt = followed.raisedAt.filter((at) => at > oldestBeat);
      hidden += Math.max(followed.raisedAt.length - followed.uncounted.raised, 0);
    }
    return hidden;
  }

  /** Sets stored failures off against a reported count. `rest` is what they do not explain. */
  #claim(kind: 'raised' | 'handled', reported: number, queues: string[], now: number) {
    const stored: Weights = new Map();
    for (const queue of queues) {
      const uncounted = this.#followed.get(queue)?.uncounted;
      if (uncounted && now - uncounted.at > REPORTED_WITHIN_MS) uncounted[kind] = 0;
      stored.set(queue, uncounted?.[kind] ?? 0);
    }
    const total = Math.min(reported, Math.round([...stored.values()].reduce((sum, count) => sum + count, 0)));
    const parts = divide(total, stored);
    for (const [queue, part] of parts) {
      const uncounted = this.#followed.get(queue)?.uncounted;
      if (uncounted) uncounted[kind] = Math.max(uncounted[kind] - part, 0);
    }
    return { parts, total, rest: reported - total };
  }
}

/** The processes that have had a heartbeat since the look before, or have exited. */
function haveReported(before: Process[], now: Process[]): Process[] {
  const exited = new Map(before.map((process) => [process.identity, process]));
  const beating = now.filter(({ identity, beat }) => {
    const earlier = exited.get(identity);
    exited.delete(identity);
    return earlier?.beat !== beat;
  });
  return [...beating, ...exited.values()];
}
