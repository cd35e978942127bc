import { type Sample, unseenRuns } from '@queue-inspector/shared/adapters';
import type { Queue, QueueLabel, Verdict } from '@queue-inspector/shared/contracts';
import { chooseBadge } from '../verdicts/badge.ts';

/** A queue's last good sample, and what was made of it. */
export interface Reading {
  sample: Sample;
  verdict: Verdict;
  topError: string | null;
  readAt: number | null;
}

interface Additions extends Pick<Queue, 'stale' | 'mute' | 'slowdown' | 'normalBacklog'> {
  error: string | undefined;
}

const emptySample: Sample = {
  paused: false,
  counts: { waiting: null, active: null, delayed: null, failed: null, completed: null, paused: null },
  states: {},
  tally: null,
  workers: null,
  concurrency: null,
  ...unseenRuns,
  retrying: null,
  errors: [],
  newestFailureAt: null,
  oldestWaitingAt: null,
  oldestActiveAt: null,
  library: null,
  readOnlyReason: null,
  warnings: [],
};

const noFigures: Verdict = { kind: 'unknown', text: 'No fresh figures' };

export const neverRead: Reading = { sample: emptySample, verdict: noFigures, topError: null, readAt: null };

export function toShownQueue(
  label: QueueLabel,
  { sample, verdict, topError, readAt }: Reading,
  { stale, mute, slowdown, normalBacklog, error }: Additions,
): Queue {
  const { runs } = sample;
  // Field by field, since spreading two objects into one takes many times as long.
  return {
    id: label.id,
    connection: label.connection,
    backend: label.backend,
    prefix: label.prefix,
    name: label.name,
    paused: sample.paused,
    counts: sample.counts,
    states: sample.states,
    tally: sample.tally,
    workers: sample.workers,
    concurrency: sample.concurrency,
    rates: sample.rates,
    sampledShare: sample.sampledShare,
    retrying: sample.retrying,
    discarding: sample.discarding,
    newestFailureAt: sample.newestFailureAt,
    oldestWaitingAt: sample.oldestWaitingAt,
    oldestActiveAt: sample.oldestActiveAt,
    library: sample.library,
    readOnlyReason: sample.readOnlyReason,
    rateLimit: sample.rateLimit ?? null,
    topError,
    succeededAt: runs?.failedInARow === 0 ? runs.lastRunAt : null,
    slowdown,
    normalBacklog,
    mute,
    mutedUntil: mute?.until ?? null,
    badge: chooseBadge(sample, verdict, normalBacklog),
    verdict: stale ? noFigures : verdict,
    stale,
    staleSince: stale ? readAt : null,
    warnings: error ? [error, ...sample.warnings] : sample.warnings,
  };
}
