import { type Detail, limits } from '../../contracts/index.ts';
import type { Mask } from '../ports/index.ts';
import { tryParseJson } from '../text.ts';
import { isObject, type Job } from './job.ts';
import { entriesOf, partsOf, rawField, sliceOf } from './json.ts';
import { nameOf, wrappedIn } from './rows.ts';

/** Each level is scanned anew, so anything deeper stays as it is stored. */
const DEEPEST = 20;

/** Shows a global id as its text and leaves out Rails's other markers. Values keep their stored text. */
function plainly(json: Buffer, depth = 0): string {
  const opening = depth < DEEPEST && json.toString('latin1', 0, 1);
  if (opening === '[') {
    const items = partsOf(json).map((item) => plainly(sliceOf(json, item), depth + 1));
    return `[${items.join(',')}]`;
  }
  if (opening !== '{') return json.toString();

  const entries = entriesOf(json);
  const [only] = entries.length === 1 ? entries : [];
  if (only?.name === '_aj_globalid') return sliceOf(json, only.value).toString();
  const shown = entries
    .filter(({ name }) => !name.startsWith('_aj_'))
    .map(({ name, value }) => `${JSON.stringify(name)}:${plainly(sliceOf(json, value), depth + 1)}`);
  return `{${shown.join(',')}}`;
}

function argumentsIn(payload: Buffer): string | undefined {
  const args = tryParseJson(payload.toString());
  const [envelope] = Array.isArray(args) && isObject(args[0]) ? partsOf(payload) : [];
  const stored = envelope && rawField(sliceOf(payload, envelope), 'arguments');
  return stored && plainly(stored);
}

export function tagsOf({ tags }: Job): string | undefined {
  return Array.isArray(tags) && tags.every((tag) => typeof tag === 'string') ? tags.join(', ') : undefined;
}

export function extrasOf(job: Job, payload: Buffer, mask: Mask): Detail['extras'] {
  const isWrapped = wrappedIn(job) && payload.length <= limits.editedBytes;
  const texts = {
    Tags: tagsOf(job),
    'ActiveJob arguments': isWrapped && argumentsIn(mask(payload, nameOf(job))),
  };
  return Object.entries(texts).flatMap(([label, text]) => (text ? { label, text, encoding: 'utf8' } : []));
}
