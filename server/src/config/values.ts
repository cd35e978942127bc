import { backendNames } from '@queue-inspector/shared/backends';
import { z } from 'zod';

// Each setting as people type it, whether in a flag, a variable or the config file.

const Text = z
  .union([z.string(), z.number().transform(String)], { error: 'must be text or a number' })
  .pipe(z.string().trim().min(1, 'must not be empty'));

const Switch = z.preprocess(
  (value) => String(value).trim(),
  z.stringbool({ error: 'must be true or false (or 1/0, yes/no, on/off)' }),
);

const wholeNumber = (min: number, max: number) => {
  const error = `must be a whole number from ${min} to ${max}`;
  return Text.transform(Number).pipe(z.int({ error }).min(min, { error }).max(max, { error }));
};

const Hours = Text.refine(
  (text) => /^\d{1,4}(\.\d+)?$/.test(text),
  'must be a number of hours, such as 24 or 0.5',
).transform(Number);

const listOf = <Item extends z.ZodType>(item: Item) =>
  z.preprocess(
    (value) => (typeof value === 'string' ? value.split(',').filter((part) => part.trim()) : value),
    z.array(item).min(1),
  );

function isRedisUrl(text: string): boolean {
  if (!URL.canParse(text)) return false;
  const { protocol, hostname, pathname, search, hash, username, password } = new URL(text);
  const escapesAreWhole = !/%(?![\da-f]{2})/i.test(username + password);
  const passwordSpilled = hash !== '' || search.includes('@');
  return (
    /^rediss?:$/.test(protocol) &&
    /^([\w.-]+|\[.+\])$/.test(hostname) &&
    /^\/?\d*$/.test(pathname) &&
    escapesAreWhole &&
    !passwordSpilled
  );
}

/** ioredis would ignore `ssl=true` and send the password in the clear, and let other options undo our own. */
const hasSafeOptions = ({ search }: URL) =>
  search
    .slice(1)
    .split('&')
    .every((option) => /^(|db=\d+|family=[046]|(username|password)=.*)$/.test(option));

/** As it is shown and as ioredis must read it: it takes only a lower-case `rediss` to mean TLS. */
function spelledOut(url: URL): string {
  const database = url.searchParams.get('db');
  if (database && url.pathname.length <= 1) url.pathname = database;
  return url.href;
}

// The message never repeats the value, which may hold a password.
const RedisUrl = Text.transform((text) => (text.includes('://') ? text : `redis://${text}`))
  .refine(
    isRedisUrl,
    'must look like redis://[user:password@]host[:port][/db], or rediss:// for TLS. In a password, write / as %2F, # as %23, ? as %3F and % as %25',
  )
  .transform((text) => new URL(text))
  .refine(
    hasSafeOptions,
    'takes only db, family, username and password after the ?. For TLS, start it with rediss://',
  )
  .transform(spelledOut);

function nameConnection(text: unknown): [string, unknown] {
  const [, name, url] = /^\s*([\w.-]+)=(.*)$/s.exec(String(text)) ?? [];
  return name ? [name, url] : ['default', text];
}

/** One URL, a list of `NAME=URL`, or a map from names to URLs. */
const Connections = z.preprocess(
  (value) =>
    typeof value === 'object' && value && !Array.isArray(value)
      ? Object.entries(value)
      : [value].flat().map(nameConnection),
  z
    .array(z.tuple([z.string(), RedisUrl]).transform(([name, url]) => ({ name, url })))
    .min(1)
    .refine(
      (connections) => new Set(connections.map(({ name }) => name)).size === connections.length,
      'names a connection twice. Give each its own name, as NAME=URL',
    ),
);

const BasePath = Text.transform((path) => `/${path}/`.replace(/\/+/g, '/')).pipe(
  z.string().regex(/^(\/[\w~-][\w.~-]*)*\/$/, 'must be a path such as /ops/queues'),
);

const Prefix = Text.transform((prefix) => prefix.replace(/:$/, ''));

const QueueSettings = z.strictObject({
  concurrency: wholeNumber(1, 1_000_000).optional(),
  libraryMajor: wholeNumber(4, 6).optional(),
});

// fetch refuses a URL with a user in it. The message never repeats the value, which is a secret.
const WebhookUrl = Text.refine(
  (text) => URL.canParse(text) && /^https?:\/\/[^/@]+\//.test(new URL(text).href),
  'must be an http or https URL with no user or password in it',
);

export const values = {
  redis: Connections,
  host: Text,
  port: wholeNumber(0, 65_535),
  dataDir: Text,
  readOnly: Switch,
  basePath: BasePath,
  publicUrl: Text.pipe(
    z.url({ protocol: /^https?$/, error: 'must be a URL such as https://queues.example.com' }),
  ),
  allowedHosts: listOf(Text.transform((host) => host.toLowerCase().replace(/:\d+$/, ''))),
  backends: listOf(Text.transform((name) => name.toLowerCase()).pipe(z.enum(backendNames))),
  bullPrefix: Prefix,
  asynqPrefix: Prefix,
  sidekiqPrefix: Prefix,
  historyDays: wholeNumber(1, 400),
  undoHours: Hours,
  undoMegabytes: wholeNumber(1, 10_000_000),
  webhookUrl: WebhookUrl,
  queues: z.record(z.string(), QueueSettings),
};

export type Key = keyof typeof values;
export type Values = { [Name in Key]?: z.infer<(typeof values)[Name]> };
