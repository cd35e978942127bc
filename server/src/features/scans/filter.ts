import type { ScannedJob } from '@queue-inspector/shared/adapters';
import { type BackendManifest, type BackendName, backends } from '@queue-inspector/shared/backends';
import { pathConditions, type ScanRequest } from '@queue-inspector/shared/contracts';
import { plural } from '@queue-inspector/shared/wording';
import { matchesGlob } from '../../lib/glob.ts';
import { offloaded } from '../../lib/offload.ts';
import { splitPath, unescaped, valuesAt } from '../../services/payloads/paths.ts';
import { trimmed, valueFinder } from '../../services/payloads/values.ts';

type Test = (job: ScannedJob) => boolean;

const holds = (text: string, lowerCase: string) => text.toLowerCase().includes(lowerCase);

function errorTest(error: string): Test {
  const wanted = trimmed(error).toLowerCase();
  return (job) => holds(job.error, wanted);
}

function textTest(text: string): Test {
  const wanted = trimmed(text).toLowerCase();
  return ({ error, payload }) => {
    if (holds(error, wanted)) return true;
    const stored = payload?.toString() ?? '';
    return holds(stored, wanted) || (stored.includes('\\') && holds(unescaped(stored), wanted));
  };
}

function idTest(ids: (string | number)[]): Test {
  const find = valueFinder(ids.map(String));
  return ({ id }) => find(id) !== undefined;
}

function whereTest({ where }: ScanRequest, backend: BackendManifest, onNotJson: () => void): Test {
  const paths = pathConditions(where).map(([path]) => splitPath(path));
  const finders = pathConditions(where).map(([, wanted]) => valueFinder([wanted].flat().map(String)));
  return ({ payload }) => {
    if (!payload?.length) return false;
    const values = valuesAt(payload.toString(), paths, backend);
    if (!values) onNotJson();
    return finders.every((find, index) => values?.[index]?.some((value) => find(value) !== undefined));
  };
}

const hasPaths = ({ where }: ScanRequest) => pathConditions(where).length > 0;

export const searchesPayloads = (request: ScanRequest) => request.text !== undefined || hasPaths(request);

/** An error is searched once its payload's secrets are masked in it. */
export const needsPayloads = (request: ScanRequest) =>
  searchesPayloads(request) || request.error !== undefined;

/** The cheapest tests come first. `onNotJson` hears of each payload in which no path can be looked up. */
export function buildFilter(request: ScanRequest, backend: BackendManifest, onNotJson: () => void): Test {
  const { ids, from, to, name, error, text } = request;
  const tests: Test[] = ids ? [idTest(ids)] : [];
  if (from !== undefined) tests.push(({ at }) => at !== null && at >= from);
  if (to !== undefined) tests.push(({ at }) => at !== null && at <= to);
  if (name !== undefined) tests.push((job) => matchesGlob(job.name.toLowerCase(), name.trim().toLowerCase()));
  if (error !== undefined) tests.push(errorTest(error));
  if (text !== undefined) tests.push(textTest(text));
  if (hasPaths(request)) tests.push(whereTest(request, backend, onNotJson));
  return (job) => tests.every((test) => test(job));
}

/** The same test, of one job whose payload is large. */
export const filterLargeJob = offloaded(
  'filter',
  (request: ScanRequest, backend: BackendName, job: ScannedJob) => {
    let isJson = true;
    return { isMatch: buildFilter(request, backends[backend], () => (isJson = false))(job), isJson };
  },
);

const VALUES_NAMED = 3;

function describeValues(values: unknown[]): string {
  const named = values.slice(0, VALUES_NAMED).map(String).join(' or ');
  return values.length > VALUES_NAMED
    ? `${named} or ${plural(values.length - VALUES_NAMED, 'other')}`
    : named;
}

/** The conditions in words, for the ledger. */
export function describeFilter(request: ScanRequest): string {
  const { failing, backlog, ids, text, name, error, where, from, to } = request;
  const time = (at: number) => new Date(at).toJSON();
  return [
    failing && 'failing',
    backlog && 'waiting',
    ids && `with the id ${describeValues(ids)}`,
    text !== undefined && `holding “${text}”`,
    name !== undefined && `named “${name}”`,
    error !== undefined && `with “${error}” in the error`,
    ...pathConditions(where).map(([path, value]) => `with ${path} = ${describeValues([value].flat())}`),
    from !== undefined && `from ${time(from)}`,
    to !== undefined && `until ${time(to)}`,
  ]
    .filter(Boolean)
    .join(', ');
}
