import type { Arguments } from './manifest.ts';

type Hash = Record<string, unknown>;

/** Where ActiveJob puts a job's own arguments within a payload. */
export const ACTIVE_JOB_ARGUMENTS = [0, 'arguments'] as const;
/** Action Mailer passes a mailer's own arguments inside the fourth of those. */
const MAILER = { index: 3, list: 'args', named: 'params' };

/** Every place in a payload where Rails may have put a handler's own arguments. */
export const railsArgumentPaths = [
  ACTIVE_JOB_ARGUMENTS,
  ...[MAILER.list, MAILER.named].map((key) => [...ACTIVE_JOB_ARGUMENTS, MAILER.index, key]),
];

/** Ruby's parser stops at 100 levels. */
const DEEPEST = 100;
const GLOBAL_ID = /^gid:\/\/[^/]+\/(?:[^/]*::)?([^/]+)\/([^?]+)/;

/** Not an array, nor the object that stands for a large number. */
const isHash = (value: unknown): value is Hash =>
  typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;

function recordIn(value: unknown): { model: string; id: string } | undefined {
  const globalId = isHash(value) && value['_aj_globalid'];
  const [, model, id] = (typeof globalId === 'string' && GLOBAL_ID.exec(globalId)) || [];
  return model && id ? { model: model.replace(/(?<=[a-z\d])(?=[A-Z])/g, '_').toLowerCase(), id } : undefined;
}

/** Without ActiveJob's bookkeeping: a record has its `id`, and a symbol, time or decimal is its value. */
function deserialized(value: unknown, levelsLeft = DEEPEST): unknown {
  if (levelsLeft === 0) return value;
  if (Array.isArray(value)) return value.map((item) => deserialized(item, levelsLeft - 1));
  if (!isHash(value)) return value;
  const record = recordIn(value);
  if (record) return { id: record.id, ...value };
  if ('_aj_serialized' in value && typeof value.value === 'string') return value.value;
  return Object.fromEntries(
    Object.entries(value)
      .filter(([key]) => !key.startsWith('_aj_'))
      .map(([key, inner]) => [key, deserialized(inner, levelsLeft - 1)]),
  );
}

/** A record that is passed by position goes by its model's name: `customer.id` for a `Customer`. */
function withRecordNames(values: unknown[]): unknown[] {
  return values.flatMap((value) => {
    const record = recordIn(value);
    return record ? [value, { [record.model]: value }] : [value];
  });
}

function mailerArguments(list: unknown[]): unknown[] {
  const options = list[MAILER.index];
  const own = isHash(options) && options[MAILER.list];
  return isHash(options) && Array.isArray(own) ? [...own, options[MAILER.named]] : [];
}

export function sidekiqArguments(payload: unknown): Arguments | undefined {
  if (!Array.isArray(payload)) return undefined;
  const [index, key] = ACTIVE_JOB_ARGUMENTS;
  const wrapper: unknown = payload[index];
  const stored = isHash(wrapper) && 'job_class' in wrapper && wrapper[key];
  if (!Array.isArray(stored)) return { list: payload, searched: payload };
  const list = stored.map((value) => deserialized(value));
  return { list, searched: withRecordNames([...list, ...mailerArguments(list)]), wrapper };
}
