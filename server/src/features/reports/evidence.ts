import {
  type Head,
  type History,
  InspectorError,
  type Operation,
  type ReportQuery,
  type Results,
  type Span,
} from '@queue-inspector/shared/contracts';
import { HOUR } from '../../lib/time.ts';
import type { History as HistoryService } from '../../services/history/history.ts';
import type { Audit } from '../../services/ledger/audit.ts';
import type { Scope } from '../../services/permissions/scope.ts';

/** An operation, with the number that ties its mark on a chart to its row in the timeline. */
export type NumberedOperation = Operation & { number: number; results?: Results };

export const hasResults = ({ action, counts }: NumberedOperation) => action === 'retry' && counts.applied > 0;

export interface QueueData extends Omit<History, 'operations'> {
  /** Its name, and where it lives if another queue of the report has that name too. */
  title: string;
  actions: NumberedOperation[];
}

export interface ReportData {
  range: Span;
  madeAt: number;
  madeBy: string;
  head: Head;
  queues: QueueData[];
}

function toRange(query: ReportQuery, now: number): Span {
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

export interface Sources {
  history: HistoryService;
  audit: Audit;
}

export async function gatherEvidence(
  { history, audit }: Sources,
  caller: Scope & { id: string },
  query: ReportQuery,
): Promise<ReportData> {
  const madeAt = Date.now();
  const range = toRange(query, madeAt);
  const ids = new Set<string>();
  for (const asked of query.queue) ids.add((await history.getQueue(caller, asked)).id);
  const histories = await Promise.all([...ids].map((id) => history.read(caller, id, range)));

  const queues = histories.map((recorded) => ({
    ...recorded,
    title: formatTitle(recorded, histories),
    actions: recorded.operations.map((operation) => ({ ...operation, number: 0 })),
  }));
  const inOrder = queues.flatMap(({ actions }) => actions).sort((a, b) => a.at - b.at);
  for (const [index, action] of inOrder.entries()) action.number = index + 1;

  // Read last, so that it covers every entry above.
  return { range, madeAt, madeBy: caller.id, queues, head: await audit.head() };
}
