import {
  describeApplied,
  isControlAction,
  isStateAction,
  toAction,
  verbs,
  findWording,
} from '@queue-inspector/shared/backends';
import {
  describeRateLimit,
  describeResults,
  DISCARD_COPIES,
  explainResults,
  isAlertAction,
  listSkips,
  skipReasons,
  type VerdictChange,
} from '@queue-inspector/shared/contracts';
import { capitalize, formatCount, formatPercent, plural } from '@queue-inspector/shared/wording';
import { groupBy } from '../../lib/counts.ts';
import { type NumberedOperation, type ReportData, hasResults, type QueueData } from './evidence.ts';
import { aside, type Block, type Inline, paragraph, strong, table } from './nodes.ts';
import { isBad } from './verdicts.ts';
import { formatDuration, formatTime } from './wording.ts';

const channels = { console: 'the console', api: 'the API', mcp: 'MCP', cli: 'the command line' };

/** The ledger also holds reveals, and refused commands whose action can be any text. */
function formatLabel(action: NumberedOperation): string {
  const verb = toAction(action);
  return verb ? findWording(verb, action.queue).label : capitalize(action.action.replace('-', ' '));
}

function touchesJobs(action: NumberedOperation): boolean {
  const verb = toAction(action);
  return verb ? !isControlAction(verb) : action.action !== DISCARD_COPIES && !isAlertAction(action.action);
}

/** Each part that applies, as a sentence. */
const sentences = (parts: (string | false | null | undefined)[]) =>
  parts
    .filter((part) => typeof part === 'string')
    .map((part) => (/[.!?]”?$/.test(part) ? part : `${part}.`))
    .join(' ');

function describeApproval({ approval, status, askedAt }: NumberedOperation): string | undefined {
  if (!approval?.decision) return approval && `It needed approval by ${formatTime(approval.expiresAt)}`;
  const { by, at, reason } = approval.decision;
  const decision = `Asked at ${formatTime(askedAt)}, and ${status === 'rejected' ? 'rejected' : 'approved'} by ${by.id} at ${formatTime(at)}`;
  return reason ? `${decision}: “${reason}”` : decision;
}

function describeRequest(action: NumberedOperation): string {
  const { actor, reason, state, settings } = action;
  const { selection, graceMs, includeDelayed, canary, ratePerSecond, keepCopy, operation } = settings;
  const { target, name, delayMs, maxAttempts, concurrency, keepEvents, resetAttempts, hasPayloads } =
    settings;
  const { rateLimit, runAt, spreadMs, tolerance, parent, until } = settings;
  const verb = toAction(action);
  const from = [actor.client, actor.ip].filter(Boolean).join(', ');
  return sentences([
    `By ${actor.id}, through ${channels[actor.via]}${from && ` (${from})`}`,
    reason ? `Reason: “${reason}”` : 'No reason given',
    describeApproval(action),
    state !== null && (!verb || isStateAction(verb)) && `Job state: ${state}`,
    target && verb && `${capitalize(verbs[verb].subject)}: ${target}`,
    name && `Job name: ${name}`,
    delayMs ? `Delayed by ${formatDuration(delayMs)}` : null,
    maxAttempts !== undefined && `At most ${plural(maxAttempts, 'attempt')}`,
    concurrency !== undefined && `Cap: ${concurrency === null ? 'none' : formatCount(concurrency)}`,
    rateLimit !== undefined && `Rate limit: ${rateLimit ? describeRateLimit(rateLimit) : 'none'}`,
    runAt !== undefined && `Due at ${formatTime(runAt)}`,
    until !== undefined && `Until ${formatTime(until)}`,
    spreadMs ? `Spread over ${formatDuration(spreadMs)}` : null,
    keepEvents !== undefined && `Kept the newest ${plural(keepEvents, 'event')}`,
    resetAttempts && 'Attempts reset',
    hasPayloads && name === undefined && 'Payload edited',
    selection && `Selection: ${selection}`,
    graceMs ? `Kept the last ${formatDuration(graceMs)}` : null,
    includeDelayed && 'Delayed jobs too',
    canary !== undefined && `Canary of ${plural(canary, 'job')}`,
    tolerance ? `${formatPercent(tolerance)} of it may fail` : null,
    settings.fullSpeed && 'At full speed',
    ratePerSecond !== undefined && `At most ${ratePerSecond} a second`,
    keepCopy === false && 'No copies kept',
    parent && `Part of operation ${parent}, across queues`,
    operation && `Follows operation ${operation}`,
  ]);
}

function describeOutcome(action: NumberedOperation): string {
  const { status, counts, skips, error, stoppedBy, note, at, finishedAt } = action;
  const tookMs = (finishedAt ?? at) - at;
  const ending = [
    capitalize(status),
    stoppedBy && ` by ${stoppedBy.id}`,
    tookMs >= 1000 && ` after ${formatDuration(tookMs)}`,
  ];
  const tally = `${formatCount(counts.applied)} of ${plural(counts.requested, 'job')} ${describeApplied(action)}`;
  return sentences([
    ending.filter(Boolean).join('') + (touchesJobs(action) && status !== 'denied' ? `: ${tally}` : ''),
    ...listSkips(skips).map(
      ([reason, count]) =>
        count > 0 && status !== 'denied' && `${formatCount(count)} skipped: ${skipReasons[reason]}`,
    ),
    counts.unknown > 0 && `${formatCount(counts.unknown)} with an unknown outcome`,
    error?.message,
    note,
  ]);
}

function describeRetry(action: NumberedOperation): string[] {
  const { results } = action;
  if (!results) return hasResults(action) ? ['Where its jobs are now was not checked; its page tells'] : [];
  const found = `At ${formatTime(results.checkedAt)}: ${describeResults(results)}`;
  return [found, ...explainResults(results)];
}

const actionCells = (action: NumberedOperation): Inline[] => [
  strong(`#${action.number} ${formatLabel(action)}`, 'action'),
  [
    strong(describeOutcome(action)),
    ` ${sentences([...describeRetry(action), describeRequest(action)])} `,
    aside(`Ledger entry ${action.id}`),
  ],
];

/** Without "Stuck: " or a bare "Flowing", which the cell before it says. */
const explainVerdict = ({ kind, text }: VerdictChange) =>
  capitalize(text.replace(new RegExp(`^${kind}(: |$)`, 'i'), ''));

const verdictCells = (change: VerdictChange, rangeStart: number): Inline[] => [
  isBad(change) ? strong(capitalize(change.kind), 'bad') : capitalize(change.kind),
  change.at < rangeStart
    ? [
        `${explainVerdict(change)} `,
        aside(`In force when the range began, as worded at ${formatTime(change.at)}`),
      ]
    : explainVerdict(change),
];

function listOmissions({ title, actions, verdicts, leftOut }: QueueData): Block[] {
  return [
    leftOut.operations > 0 &&
      `${title}: ${plural(leftOut.operations, 'earlier action')} left out. The latest ${formatCount(actions.length)} are here, and the audit export has them all.`,
    leftOut.verdicts > 0 &&
      `${title}: ${plural(leftOut.verdicts, 'earlier verdict')} left out, of the summary too. The latest ${formatCount(verdicts.length)} are here; choose a shorter range for the rest.`,
  ].flatMap((omission) => (omission ? paragraph(strong(omission)) : []));
}

/** A marker that is for several queues has one row. */
function listMarkers(queues: QueueData[]) {
  const all = queues.flatMap(({ title, markers }) => markers.map((marker) => ({ ...marker, title })));
  return [...groupBy(all, ({ id }) => id).values()].flatMap((same) =>
    same.slice(0, 1).map(({ at, text, by, title }) => ({
      at,
      title: same.length > 1 ? plural(same.length, 'queue') : title,
      cells: [
        strong('Marker'),
        [`${text} `, aside(by === null ? 'Left in Redis by the application' : `By ${by}`)],
      ],
    })),
  );
}

export function buildTimeline({ queues, range }: ReportData): Block[] {
  const rows = queues
    .flatMap(({ title, verdicts, actions, notes }) => [
      ...notes.map(({ at, by, text }) => ({
        at,
        title,
        cells: [strong('Note'), [`${text} `, aside(`By ${by}`)]],
      })),
      ...verdicts.map((change) => ({
        at: Math.max(change.at, range.from),
        title,
        cells: verdictCells(change, range.from),
      })),
      ...actions.map((action) => ({ at: action.at, title, cells: actionCells(action) })),
    ])
    .concat(listMarkers(queues))
    .sort((a, b) => a.at - b.at)
    .map(({ at, title, cells }) => [formatTime(at), title, ...cells]);

  return [
    ...queues.flatMap(listOmissions),
    rows.length > 0
      ? table('timeline', ['Time (UTC)', 'Queue', 'Event', 'Details'], rows)
      : paragraph('No verdict or action was recorded in this range.'),
  ];
}
