import { markdownTable } from 'markdown-table';
import { describeMachine, describeSteal } from './machine.ts';
import { backendTable, footprintTable, growthTable, targetTable } from './tables.ts';

const section = (title: string, table: string[][]) => `### ${title}\n\n${markdownTable(table)}`;

/** The results as Markdown, to go under a second-level heading. */
export async function report(results, { backends, runs, scale, tenth }, failures: string[]) {
  const hasBullmq = backends.includes('bullmq');
  const others = backends.filter((backend) => backend !== 'bullmq');
  return [
    `${await describeMachine()}. ${runs > 1 ? `Medians of ${runs} runs` : 'One run'}. CPU steal: ${describeSteal()}.`,
    scale < 1 && `**At ${scale} of the full size, for which the targets are set.**`,
    failures.length > 0 && `**These trials failed, and their figures are left out:** ${failures.join('; ')}.`,
    hasBullmq && section('Targets, on BullMQ', targetTable(results)),
    others.length > 0 && section('The other backends', backendTable(results, others)),
    hasBullmq && tenth && section('Growth, on BullMQ', growthTable(results)),
    ...backends.map((backend) =>
      section(
        `Our commands and memory, on ${backend}`,
        footprintTable(results, backend === 'bullmq' ? 'ours' : backend),
      ),
    ),
  ]
    .filter(Boolean)
    .join('\n\n');
}
