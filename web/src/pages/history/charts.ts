import type { History } from '@queue-inspector/shared/contracts';
import { formatShortCount } from '../../lib/format.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../lib/time.ts';

export interface ChartLine {
  series: keyof History['series'];
  label: string;
  /** A custom property of the theme. */
  colour: string;
  /** So that colour is not all that tells two lines apart. */
  dash?: number[];
}

export interface ChartSpec {
  title: string;
  lines: ChartLine[];
  format: (value: number) => string;
  /** The top of the axis when every value is lower. */
  leastPeak: number;
  /** The distances that its grid lines may have. */
  gridSteps?: number[];
  /** Why a queue that was sampled can have no values here. */
  whenEmpty: string;
}

const precise = new Intl.NumberFormat('en-US', { maximumSignificantDigits: 3 });
const roughly = new Intl.NumberFormat('en-US', { maximumFractionDigits: 1 });

function formatWait(ms: number): string {
  if (ms >= DAY) return `${roughly.format(ms / DAY)} d`;
  if (ms >= HOUR) return `${roughly.format(ms / HOUR)} h`;
  return ms >= MINUTE ? `${roughly.format(ms / MINUTE)} min` : `${roughly.format(ms / SECOND)} s`;
}

const times = (unit: number, factors: number[]) => factors.map((factor) => factor * unit);
const depth = { format: formatShortCount, leastPeak: 5, whenEmpty: 'These counts could not be read.' };

export const charts: ChartSpec[] = [
  {
    ...depth,
    title: 'Backlog',
    lines: [
      { series: 'backlog', label: 'Waiting or paused', colour: '--accent' },
      { series: 'active', label: 'Active', colour: '--good', dash: [5, 3] },
    ],
  },
  {
    ...depth,
    title: 'Failed and delayed',
    lines: [
      { series: 'failed', label: 'Failed', colour: '--danger' },
      { series: 'retrying', label: 'Retrying', colour: '--warning', dash: [5, 3] },
      { series: 'delayed', label: 'Delayed', colour: '--muted', dash: [2, 3] },
    ],
  },
  {
    title: 'Oldest waiting job',
    lines: [{ series: 'oldestAgeMs', label: 'Age', colour: '--accent' }],
    format: formatWait,
    leastPeak: 5 * SECOND,
    gridSteps: [
      ...times(SECOND, [1, 2, 5, 10, 30]),
      ...times(MINUTE, [1, 2, 5, 10, 30]),
      ...times(HOUR, [1, 2, 6, 12]),
      ...times(DAY, [1, 2, 5, 10, 30, 100, 365, 3650, 36_500]),
    ],
    whenEmpty: 'No job was waiting, or its age is not known.',
  },
  {
    title: 'Runs a second',
    lines: [
      { series: 'completedPerSecond', label: 'Completions', colour: '--good' },
      { series: 'failedPerSecond', label: 'Failures', colour: '--danger', dash: [5, 3] },
    ],
    format: (rate) => `${precise.format(rate)}/s`,
    leastPeak: 0.1,
    whenEmpty: 'The backend did not tell how many of this queue’s jobs ran.',
  },
];
