import { SHORT_COMMAND_MS } from '../harness/meters.ts';
import { atLeast, atMost, type Row } from '../harness/workload.ts';
import { amount, isKnown, ratio, formatTitle } from './cells.ts';

const shortCommands: Row = {
  work: `Redis commands under ${SHORT_COMMAND_MS} ms`,
  figure: 'shortPercent',
  unit: '%',
  target: atLeast(99),
};
const memory: Row = { work: 'Peak server memory', figure: 'megabytes', unit: 'MB', target: atMost(300) };

function verdictOf({ target, against }: Row, ours?: number, other?: number) {
  if (!target) return '';
  if (!isKnown(ours) || (against && !isKnown(other)) || ours < 0) return 'not measured';
  return target.isMet(ours, other) ? 'met' : '**missed**';
}

function judged(title: string, row: Row, columns) {
  const [ours, other] = [columns.ours?.[row.figure], row.against?.pick(columns)];
  const comparison = row.against
    ? [`${row.against.name}: ${amount(other, row.unit)}`, ratio(ours, other)]
    : ['', ''];
  return [
    title,
    row.work,
    amount(ours, row.unit),
    ...comparison,
    row.target?.words ?? '',
    verdictOf(row, ours, other),
  ];
}

/** A target that holds for all our work is judged by the workload that does worst. */
function judgedAtWorst(results, row: Row, worst: (...values: number[]) => number) {
  const figureOf = ({ columns }) => columns.ours?.[row.figure];
  const value = worst(...results.map(figureOf).filter(isKnown));
  const result = results.find((candidate) => figureOf(candidate) === value);
  return judged(result ? `The worst: \`${result.workload.name}\`` : 'All', row, result?.columns ?? {});
}

const eachRow = (results, cellsOf) =>
  results.flatMap((result) =>
    result.workload.rows.map((row: Row, index) =>
      cellsOf(index ? '' : formatTitle(result), row, result.columns),
    ),
  );

export const targetTable = (results) => [
  ['Workload', 'Figure', 'Ours', 'Against', 'Ours is', 'Target', 'Result'],
  ...eachRow(results, judged),
  judgedAtWorst(results, shortCommands, Math.min),
  judgedAtWorst(results, memory, Math.max),
];

export const footprintTable = (results, column: string) => [
  ['Workload', 'Scripts and SCANs', shortCommands.work, 'Longest', memory.work],
  ...results.map(({ workload, columns: { [column]: figures = {} } }) => [
    `\`${workload.name}\``,
    amount(figures.commands),
    amount(figures.shortPercent, '%'),
    amount(figures.longestMs, 'ms'),
    amount(figures.megabytes, 'MB'),
  ]),
];

export const backendTable = (results, backends: string[]) => [
  ['Workload', 'Figure', 'bullmq', ...backends.flatMap((backend) => [backend, 'Against bullmq'])],
  ...eachRow(results, (title, { work, figure, unit }, columns) => [
    title,
    work,
    amount(columns.ours?.[figure], unit),
    ...backends.flatMap((backend) => [
      amount(columns[backend]?.[figure], unit),
      ratio(columns[backend]?.[figure], columns.ours?.[figure]),
    ]),
  ]),
];

export const growthTable = (results) => [
  ['Workload', 'Figure', 'At a tenth', 'At this size', 'Ten times the work gives'],
  ...eachRow(results, (title, { work, figure, unit }, { ours, tenth }) => [
    title,
    work,
    amount(tenth?.[figure], unit),
    amount(ours?.[figure], unit),
    ratio(ours?.[figure], tenth?.[figure]),
  ]),
];
