import {
  type Head,
  type History,
  InspectorError,
  type Operation,
  type ReportQuery,
  type Results,
} from '@queue-inspector/shared/contracts';
import type { Inspector } from '../../index.ts';
import { HOUR } from '../../lib/time.ts';

export interface Range {
  from: number;
  to: number;
}

/** An operation, with the number that ties its mark on a chart to its row in the timeline. */
export type Action = Operation & { number: number; results?: Results };

export interface QueueEvidence extends Omit<History, 'operations'> {
  /** Its name, and where it lives if another queue of the report has that name too. */
  title: string;
  actions: Action[];
}

export interface Evidence {
  range: Range;
  madeAt: number;
  madeBy: string;
  head: Head;
  queues: QueueEvidence[];
}

function toRange(query: ReportQuery, now: number): Range {
  const to = Math.min(query.to ?? now, now);
  const from = query.from ?? Math.max(to - HOUR, 0);
  if (from < to) return { from, to };
  throw new InspectorError('invalid_request', 'The range must begin in the past, and before it ends.');
}

function formatTitle({ queue }: History, all: History[]): string {
  const { name, connection, backend, prefix } = queue;
  const namesakes = all.filter((other) => other.queue.name === name);
  return namesakes.length > 1
    ? `${name} (${[connection, backend, prefix].filter(Boolean).join(', ')})`
    : name;
}

export function gatherEvidence(
  { history, audit, sampler }: Inspector,
  query: ReportQuery,
  madeBy: string,
): Evidence {
  const madeAt = Date.now();
  const range = toRange(query, madeAt);
  const histories = query.queue.map((id) => history.read(id, range, sampler.lastSeen(id)));

  const queues = histories.map((recorded) => ({
    ...recorded,
    title: formatTitle(recorded, histories),
    actions: recorded.operations.map((operation) => ({ ...operation, number: 0 })),
  }));
  const inOrder = queues.flatMap(({ actions }) => actions).sort((a, b) => a.at - b.at);
  for (const [index, action] of inOrder.entries()) action.number = index + 1;

  // Read last, so that it covers every entry above.
  return { range, madeAt, madeBy, queues, head: audit.head() };
}
