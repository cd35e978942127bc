import type { RecordedCauses } from '@queue-inspector/shared/contracts';
import { formatCount, plural } from '@queue-inspector/shared/wording';
import { matchesGlob } from '../../lib/glob.ts';
import { aside, type Block, type Inline, paragraph, table } from './nodes.ts';
import { formatTime } from './wording.ts';

const MOST_ROWS = 100;
const MARK = /<[^<>]*>/g;

/** A cause, and how many failures each record counted under it. */
interface Row {
  pattern: string;
  counts: Map<RecordedCauses, number>;
}

/** A sample of 200 in 40,000 stands for more than a census of 300. */
const weigh = ([{ total, failures }, count]: [RecordedCauses, number]) =>
  Math.round((count * Math.max(total ?? 0, failures)) / failures);

/** Records overlap, since each reads the failures still kept, so a cause shows its highest count and not a sum. */
function findHeight({ counts }: Row): [RecordedCauses, number] {
  const wholeFirst = [...counts].sort(([a], [b]) => Number(b.whole) - Number(a.whole));
  return wholeFirst.reduce((most, next) => (weigh(next) > weigh(most) ? next : most));
}

function collectRows(records: RecordedCauses[]): Row[] {
  const byCause = new Map<string, Row>();
  for (const record of records) {
    for (const { id, pattern, count } of record.causes) {
      if (!byCause.has(id)) byCause.set(id, { pattern, counts: new Map() });
      byCause.get(id)?.counts.set(record, count);
    }
  }
  return [...byCause.values()];
}

/**
 * One record may keep a word that another has seen vary, and the same failures would then have two rows.
 * Two patterns that one record holds are two causes, however alike.
 */
function mergeRewordings(rows: Row[]): Row[] {
  const fixedLength = ({ pattern }: Row) => pattern.replace(MARK, '').trim().length;
  const merged: (Row & { own: Row['counts'] })[] = [];
  for (const row of rows.toSorted((a, b) => fixedLength(a) - fixedLength(b))) {
    const wider = merged.findLast(
      (each) =>
        fixedLength(each) > 0 &&
        matchesGlob(row.pattern, each.pattern.replace(MARK, '*')) &&
        ![...row.counts.keys()].some((record) => each.own.has(record)),
    );
    if (!wider) merged.push({ ...row, counts: new Map(row.counts), own: row.counts });
    else
      for (const [record, count] of row.counts)
        wider.counts.set(record, count + (wider.counts.get(record) ?? 0));
  }
  return merged;
}

function describeCount([{ whole, failures, total }, count]: [RecordedCauses, number]): string {
  if (whole || failures >= (total ?? Infinity))
    return `${formatCount(count)} of all ${formatCount(failures)}`;
  const among = total === undefined ? '' : ` out of ${formatCount(total)}`;
  return `At least ${formatCount(count)}, in a sample of ${formatCount(failures)}${among}`;
}

/** A sample reads only the newest failures, so a census that found more is named too. */
function describeHeight(row: Row): string {
  const height = findHeight(row);
  const censuses = [...row.counts].filter(([{ whole }, count]) => whole && count > height[1]);
  if (height[0].whole || censuses.length === 0) return describeCount(height);
  const census = describeCount(findHeight({ ...row, counts: new Map(censuses) }));
  return `${census}. At another time: ${describeCount(height).replace('At', 'at')}`;
}

function toCells(row: Row): Inline[] {
  const times = [...row.counts.keys()].map(({ at }) => at);
  return [row.pattern, describeHeight(row), formatTime(Math.min(...times)), formatTime(Math.max(...times))];
}

const largestFirst = (rows: Row[]) => rows.toSorted((a, b) => weigh(findHeight(b)) - weigh(findHeight(a)));

export function buildCauses(records: RecordedCauses[], recordsLeftOut: number): Block[] {
  const rows = largestFirst(collectRows(records));
  if (rows.length === 0) return [paragraph('No failure causes were recorded in this range.')];
  const listsAll = ({ causes, failures }: RecordedCauses) =>
    causes.reduce((sum, { count }) => sum + count, 0) === failures;
  const notes = [
    'Counted among the failed and retrying jobs that Redis held at the time, whenever they failed.',
    (rows.length > MOST_ROWS || !records.every(listsAll)) && 'Only the largest causes are listed.',
    recordsLeftOut > 0 &&
      `${plural(recordsLeftOut, 'earlier record')} left out; choose a shorter range for those.`,
  ];
  return [
    table(
      'causes',
      ['Failure cause', 'Failures at its height', 'First recorded', 'Last recorded'],
      largestFirst(mergeRewordings(rows.slice(0, MOST_ROWS))).map(toCells),
    ),
    paragraph(aside(notes.filter(Boolean).join(' '))),
  ];
}
