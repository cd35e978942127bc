import type { History } from '@queue-inspector/shared/contracts';
import type { QueueEvidence, Range } from './evidence.ts';
import { isBad, type Spell, spellsOf } from './verdicts.ts';
import { formatCount, formatDuration, formatRounded } from './wording.ts';

export interface Line {
  label: string;
  /** Null in a gap. */
  points: { at: number; value: number | null }[];
  peak: number;
}

export type Unit = 'jobs' | 'milliseconds' | 'perSecond';

export interface Chart {
  title: string;
  unit: Unit;
  /** Only those with something to draw. */
  lines: Line[];
}

/** What is drawn for one queue, in either format. */
export interface Figure {
  range: Range;
  stepMs: number;
  charts: Chart[];
  marks: { at: number; number: number }[];
  badSpells: Spell[];
}

type SeriesName = keyof History['series'];

const plans: { title: string; unit: Unit; labels: Partial<Record<SeriesName, string>> }[] = [
  { title: 'Backlog', unit: 'jobs', labels: { backlog: 'Waiting', active: 'Active', delayed: 'Delayed' } },
  { title: 'Failed jobs', unit: 'jobs', labels: { failed: 'Failed', retrying: 'Retrying' } },
  { title: 'Oldest waiting job', unit: 'milliseconds', labels: { oldestAgeMs: 'Age' } },
  {
    title: 'Runs a second',
    unit: 'perSecond',
    labels: { completedPerSecond: 'Completed', failedPerSecond: 'Failed' },
  },
];

export const formatIn: Record<Unit, (value: number) => string> = {
  jobs: formatCount,
  milliseconds: formatDuration,
  perSecond: (rate) => `${formatRounded(rate)}/s`,
};

export function peakOf(values: (number | null)[]): number | null {
  const known = values.filter((value) => value !== null);
  return known.length > 0 ? Math.max(...known) : null;
}

export function figureOf(queue: QueueEvidence, range: Range): Figure {
  const { from, stepMs, series, actions } = queue;
  const lineOf = ([name, label]: [string, string]): Line[] => {
    const values = series[name as SeriesName];
    const peak = peakOf(values);
    const points = values.map((value, step) => ({ at: from + (step + 0.5) * stepMs, value }));
    return peak === null ? [] : [{ label, points, peak }];
  };
  return {
    range,
    stepMs,
    charts: plans.map(({ labels, ...plan }) => ({ ...plan, lines: Object.entries(labels).flatMap(lineOf) })),
    marks: actions.filter(({ status }) => status !== 'denied'),
    badSpells: spellsOf(queue, range).filter(isBad),
  };
}
