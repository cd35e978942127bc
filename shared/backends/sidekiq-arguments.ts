import type { Arguments } from './manifest.ts';

type Hash = Record<string, unknown>;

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

/** Action Mailer passes a mailer's own arguments inside its fourth. */
function mailerArguments([, , , options]: unknown[]): unknown[] {
  return isHash(options) && Array.isArray(options.args) ? [...options.args, options.params] : [];
}

export function sidekiqArguments(payload: unknown): Arguments | undefined {
  if (!Array.isArray(payload)) return undefined;
  const wrapper: unknown = payload[0];
  if (!isHash(wrapper) || !('job_class' in wrapper) || !Array.isArray(wrapper.arguments))
    return { list: payload, searched: payload };
  const list = wrapper.arguments.map((value) => deserialized(value));
  return { list, searched: withRecordNames([...list, ...mailerArguments(list)]), wrapper };
}
