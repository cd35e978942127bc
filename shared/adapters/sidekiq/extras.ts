import { type Detail, limits } from '../../contracts/index.ts';
import type { Mask } from '../ports/index.ts';
import { tryParseJson } from '../common/text.ts';
import { isObject, type Job } from './job.ts';
import { splitEntries, splitParts, rawField, sliceRange } from './json.ts';
import { findJobName, wrappedIn } from './rows.ts';

/** Each level is scanned anew, so anything deeper stays as it is stored. */
const DEEPEST = 20;

/** Shows a global id as its text and leaves out Rails's other markers. Values keep their stored text. */
function plainly(json: Buffer, depth = 0): string {
  const opening = depth < DEEPEST && json.toString('latin1', 0, 1);
  if (opening === '[') {
    const items = splitParts(json).map((item) => plainly(sliceRange(json, item), depth + 1));
    return `[${items.join(',')}]`;
  }
  if (opening !== '{') return json.toString();

  const entries = splitEntries(json);
  const [only] = entries.length === 1 ? entries : [];
  if (only?.name === '_aj_globalid') return sliceRange(json, only.value).toString();
  const shown = entries
    .filter(({ name }) => !name.startsWith('_aj_'))
    .map(({ name, value }) => `${JSON.stringify(name)}:${plainly(sliceRange(json, value), depth + 1)}`);
  return `{${shown.join(',')}}`;
}

function argumentsIn(payload: Buffer): string | undefined {
  const args = tryParseJson(payload.toString());
  const [envelope] = Array.isArray(args) && isObject(args[0]) ? splitParts(payload) : [];
  const stored = envelope && rawField(sliceRange(payload, envelope), 'arguments');
  return stored && plainly(stored);
}

export function joinTags({ tags }: Job): string | undefined {
  return Array.isArray(tags) && tags.every((tag) => typeof tag === 'string') ? tags.join(', ') : undefined;
}

export function toExtras(job: Job, payload: Buffer, mask: Mask): Detail['extras'] {
  const isWrapped = wrappedIn(job) && payload.length <= limits.editedBytes;
  const texts = {
    Tags: joinTags(job),
    'ActiveJob arguments': isWrapped && argumentsIn(mask(payload, findJobName(job))),
  };
  return Object.entries(texts).flatMap(([label, text]) => (text ? { label, text, encoding: 'utf8' } : []));
}
