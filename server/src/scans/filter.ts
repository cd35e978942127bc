import type { ScannedJob } from '@queue-inspector/shared/adapters';
import type { ScanRequest } from '@queue-inspector/shared/contracts';
import { fits } from '../wildcards.ts';
import { stepsOf, unescaped, valuesAt } from './payload.ts';

type Test = (job: ScannedJob) => boolean;

const holds = (text: string, lowerCase: string) => text.toLowerCase().includes(lowerCase);

function textTest(text: string): Test {
  const wanted = text.toLowerCase();
  return ({ error, payload }) => {
    if (holds(error, wanted)) return true;
    const stored = payload?.toString() ?? '';
    return holds(stored, wanted) || (stored.includes('\\') && holds(unescaped(stored), wanted));
  };
}

function whereTest(where: NonNullable<ScanRequest['where']>): Test {
  const paths = Object.keys(where).map(stepsOf);
  const wanted = Object.values(where).map(String);
  return ({ payload }) =>
    valuesAt(payload?.toString() ?? '', paths).every((value, index) => value === wanted[index]);
}

const hasPaths = ({ where = {} }: ScanRequest) => Object.keys(where).length > 0;

export const needsPayloads = (request: ScanRequest) => request.text !== undefined || hasPaths(request);

/** The cheapest tests come first. */
export function filterOf(request: ScanRequest): Test {
  const { from, to, name, error, text, where } = request;
  const tests: Test[] = [];
  if (from !== undefined) tests.push(({ at }) => at !== null && at >= from);
  if (to !== undefined) tests.push(({ at }) => at !== null && at <= to);
  if (name !== undefined) tests.push((job) => fits(job.name.toLowerCase(), name.trim().toLowerCase()));
  if (error !== undefined) tests.push((job) => holds(job.error, error.toLowerCase()));
  if (text !== undefined) tests.push(textTest(text));
  if (where && hasPaths(request)) tests.push(whereTest(where));
  return (job) => tests.every((test) => test(job));
}

/** The conditions in words, for the ledger. */
export function describeFilter({ failing, text, name, error, where = {}, from, to }: ScanRequest): string {
  const time = (at: number) => new Date(at).toJSON();
  return [
    failing && 'failing',
    text !== undefined && `holding “${text}”`,
    name !== undefined && `named “${name}”`,
    error !== undefined && `with “${error}” in the error`,
    ...Object.entries(where).map(([path, value]) => `with ${path} = ${value}`),
    from !== undefined && `from ${time(from)}`,
    to !== undefined && `until ${time(to)}`,
  ]
    .filter(Boolean)
    .join(', ');
}
