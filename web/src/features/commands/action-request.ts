import { type Action, findManifest } from '@queue-inspector/shared/backends';
import type { CommandDraft, Detail, Preview, QueueLabel } from '@queue-inspector/shared/contracts';
import type { ReactNode } from 'react';
import { DAY } from '../../lib/time.ts';
import { actionTraits } from '../actions/traits.ts';

/** What an operator asked for, before the dialog has settled the details. */
export interface ActionRequest {
  queue?: QueueLabel;
  /** In place of `queue`: those that a pause names, or that a sweep may touch. */
  queues?: QueueLabel[];
  action: Action;
  /** The state being viewed. */
  state?: string;
  refs?: string[];
  /** In place of `refs`, where a list has none. */
  ids?: string[];
  /** The job whose payload is to be edited first. */
  edited?: Detail;
  /** The id of the schedule or worker to act on. */
  target?: string;
  /** What to call that target, if not by its id. */
  targetLabel?: string;
  /** In place of `refs`: a scan's findings, the whole state, or what an earlier operation left. */
  sweep?: Pick<CommandDraft, 'scan' | 'cause' | 'all' | 'operation' | 'includeUnknown'>;
  /** The cause or search that chose the jobs, in words. */
  selection?: string;
  /** The states in which a scan found them. */
  states?: string[];
  /** The scan was still running, and the count begins when it ends. */
  awaitsScan?: boolean;
  /** The choices to start from. */
  defaults?: Pick<
    CommandDraft,
    | 'ratePerSecond'
    | 'fullSpeed'
    | 'canary'
    | 'tolerance'
    | 'keepCopy'
    | 'concurrency'
    | 'rateLimit'
    | 'resetAttempts'
    | 'runAt'
    | 'spreadMs'
  >;
  /** Called once the console has accepted the command. */
  onAccepted?: () => void;
}

/** Some of the dialog's fields, and what they add to the command. None of it has the jobs counted again. */
export interface FormPart {
  fields?: ReactNode;
  choices?: Partial<CommandDraft>;
  isUnfinished?: boolean;
}

export const isSweep = ({ scan, all, operation }: CommandDraft) => Boolean(scan ?? all ?? operation);

export function getJobScope(command: CommandDraft) {
  const { jobs } = actionTraits[command.action];
  return jobs !== 'none' && isSweep(command) ? 'counted' : jobs;
}

/** Which queues a request is for. */
export type Place = Pick<ActionRequest, 'queue' | 'queues'>;

export const listBackends = ({ queue, queues = [] }: Place) => [
  ...new Set((queue ? [queue] : queues).map(findManifest)),
];

export const isCompleted = (place: Place, state = '') =>
  listBackends(place).some(({ counters }) => counters.completed.includes(state));

export function cleanableStates(queue: QueueLabel) {
  return findManifest(queue).states.filter(({ actions }) => actions.includes('clean'));
}

/** The command that the dialog starts from: the most cautious reading of the request. */
export function draftCommand({
  queue,
  queues,
  action,
  state,
  refs,
  ids,
  target,
  sweep,
}: ActionRequest): CommandDraft {
  // The count is the same for any time, and the form gives the real one.
  const runAt = action === 'reschedule' ? Date.now() + DAY : undefined;
  const command = { queue: queue?.id, action, state, refs, ids, target, runAt };
  if (sweep) return { ...command, ...sweep };
  if (!queue) return { ...command, queues: queues?.map(({ id }) => id) };
  switch (action) {
    case 'clean': {
      const cleanable = cleanableStates(queue).map(({ name }) => name);
      const preferred = [state, ...findManifest(queue).counters.completed, ...cleanable];
      return { ...command, state: preferred.find((name) => name && cleanable.includes(name)), graceMs: DAY };
    }
    case 'drain':
      return { ...command, includeDelayed: false };
    default:
      return command;
  }
}

/** Whether it would run jobs that have succeeded. */
export const repeatsWork = (place: Place, { action }: CommandDraft, { states }: Preview) =>
  action === 'retry' && states.some(({ state, count }) => count > 0 && isCompleted(place, state));
