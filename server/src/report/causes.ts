import type { RecordedCauses } from '@queue-inspector/shared/contracts';
import { formatCount } from '@queue-inspector/shared/wording';
import { MOST_EVENTS } from '../history/history.ts';
import { type Block, type Inline, paragraph, table } from './nodes.ts';
import { formatTime } from './wording.ts';

interface Sighting {
  pattern: string;
  count: number;
  record: RecordedCauses;
}

/** Records overlap, since each reads the failures still kept, so a cause shows its highest count and not a sum. */
function rowOf(sightings: Sighting[]): { count: number; cells: Inline[] } {
  const { pattern, count, record } = sightings.reduce((most, next) =>
    next.count > most.count ? next : most,
  );
  const times = sightings.map((sighting) => sighting.record.at);
  const cells = [
    pattern,
    `${formatCount(count)} of ${record.whole ? 'all' : 'the latest'} ${formatCount(record.failures)}`,
    formatTime(Math.min(...times)),
    formatTime(Math.max(...times)),
  ];
  return { count, cells };
}

export function causesOf(records: RecordedCauses[]): Block[] {
  const byCause = new Map<string, Sighting[]>();
  for (const record of records) {
    for (const { id, pattern, count } of record.causes) {
      if (!byCause.has(id)) byCause.set(id, []);
      byCause.get(id)?.push({ pattern, count, record });
    }
  }
  if (byCause.size === 0) return [paragraph('No failure causes were recorded in this range.')];
  const rows = [...byCause.values()].map(rowOf).sort((a, b) => b.count - a.count);
  const causes = table(
    'causes',
    ['Failure cause', 'Failures at its height', 'First recorded', 'Last recorded'],
    rows.map(({ cells }) => cells),
  );
  if (records.length < MOST_EVENTS) return [causes];
  return [
    causes,
    paragraph(`These come from the latest ${MOST_EVENTS} records. Choose a shorter range for earlier ones.`),
  ];
}
