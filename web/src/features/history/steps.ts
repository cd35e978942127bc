import type { History } from '@queue-inspector/shared/contracts';
import type { Span } from '../../api/history.ts';

export const timeOfStep = ({ from, stepMs }: History, step: number) => from + step * stepMs;

export const wasSampled = ({ series }: History, step: number) =>
  Object.values(series).some((values) => typeof values[step] === 'number');

export const stepsOf = ({ series }: History) => series.backlog.map((_, step) => step);

/** When nothing was recorded. The last step alone is no gap: its sample may be yet to come. */
export function gapsOf(history: History): Span[] {
  const gaps: Span[] = [];
  const steps = stepsOf(history);
  for (const step of steps.filter((step) => !wasSampled(history, step))) {
    const [from, to] = [timeOfStep(history, step), timeOfStep(history, step + 1)];
    const open = gaps.at(-1);
    if (open?.to === from) open.to = to;
    else if (step < steps.length - 1) gaps.push({ from, to });
  }
  return gaps;
}

/** Where a span lies along the time axis, as CSS. */
export function placeOn(axis: Span, { from, to }: Span) {
  const percent = (at: number) => 100 * Math.min(Math.max((at - axis.from) / (axis.to - axis.from), 0), 1);
  return { left: `${percent(from)}%`, width: `${percent(to) - percent(from)}%` };
}

/** About as many marks as fit side by side. */
const MARKS_ON_AXIS = 30;

/** Splits events, oldest first, into runs whose first events are a mark's width apart. */
export function bunchesOf<Event extends { at: number }>(events: Event[], axis: Span): [Event, ...Event[]][] {
  const bunches: [Event, ...Event[]][] = [];
  for (const event of events) {
    const open = bunches.at(-1);
    if (open && event.at - open[0].at < (axis.to - axis.from) / MARKS_ON_AXIS) open.push(event);
    else bunches.push([event]);
  }
  return bunches;
}
