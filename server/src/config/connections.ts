import { readFileSync } from 'node:fs';
import type { Endpoint } from '@queue-inspector/shared/adapters';
import { z } from 'zod';
import { sayTheFix } from './messages.ts';
import { pathFrom } from './paths.ts';
import { listOf, Text } from './scalars.ts';

// No message here repeats a value, which may hold a password.

const Node = Text.transform((text) => /^(?:\[(.+)\]|([\w.-]+)):(\d{1,5})$/.exec(text))
  .refine((parts) => parts !== null, 'must look like host:port')
  .transform((parts) => ({ host: parts?.[1] ?? parts?.[2] ?? '', port: Number(parts?.[3]) }));

const pemIn = (folder: string) =>
  Text.transform((path, context) => {
    try {
      const text = readFileSync(pathFrom(folder, path), 'utf8');
      if (text.includes('-----BEGIN ')) return text;
      context.addIssue('must be a PEM file');
    } catch {
      context.addIssue(
        'names a file that cannot be read. Check its permissions and its path, which in a config file counts from that file’s folder',
      );
    }
    return z.NEVER;
  });

/** Spaces in a secret are part of it. */
const Secret = z.union([z.string(), z.number().transform(String)], { error: 'must be text' });

/** What a URL's query or a connection's own keys can add. Any other option of ioredis could undo our own. */
const optionsIn = (folder: string) =>
  z
    .object({
      db: Text.pipe(z.string().regex(/^\d+$/, 'must be a database number')).transform(Number),
      family: Text.pipe(z.enum(['0', '4', '6'])).transform(Number),
      username: Secret,
      password: Secret,
      ca: pemIn(folder),
      cert: pemIn(folder),
      key: pemIn(folder),
      servername: Text,
      sentinels: listOf(Node),
      sentinelUsername: Secret,
      sentinelPassword: Secret,
      nodes: listOf(Node),
    })
    .partial();

export const optionNames = Object.keys(optionsIn('.').shape);

function isRedisUrl(text: string): boolean {
  if (!URL.canParse(text)) return false;
  const { protocol, hostname, pathname, search, hash, username, password } = new URL(text);
  const passwordSpilled = hash !== '' || search.includes('@');
  try {
    decodeURIComponent(username + password);
  } catch {
    return false;
  }
  return (
    /^rediss?:$/.test(protocol) &&
    /^([\w.-]+|\[.+\])$/.test(hostname) &&
    /^\/?\d*$/.test(pathname) &&
    !passwordSpilled
  );
}

const RedisUrl = Text.transform((text) => (text.includes('://') ? text : `redis://${text}`))
  .refine(
    isRedisUrl,
    'must look like redis://[user:password@]host[:port][/db], or rediss:// for TLS. In a password, write / as %2F, # as %23, ? as %3F and % as %25',
  )
  .transform((text) => new URL(text));

function splitUrl({ username, password, pathname, searchParams }: URL) {
  const inUrl = {
    username: decodeURIComponent(username),
    password: decodeURIComponent(password),
    db: pathname.slice(1),
  };
  return {
    ...Object.fromEntries(searchParams),
    ...Object.fromEntries(Object.entries(inUrl).filter(([, part]) => part)),
  };
}

const endpointIn = (folder: string) =>
  z
    .preprocess(
      (value) => (typeof value === 'object' && value ? value : { url: value }),
      z.looseObject({ url: RedisUrl }),
    )
    .transform(({ url, ...own }): Record<string, unknown> => ({ ...splitUrl(url), ...own, url }))
    .refine(
      (given) => Object.keys(given).every((name) => name === 'url' || optionNames.includes(name)),
      `takes only ${optionNames.join(', ')}, as keys beside url or after the ?. For TLS, start it with rediss://`,
    )
    .pipe(optionsIn(folder).extend({ url: z.instanceof(URL) }))
    .refine(
      ({ url, ca, cert, key, servername }) =>
        url.protocol === 'rediss:' || (ca ?? cert ?? key ?? servername) === undefined,
      'has TLS options, so its URL must start with rediss://',
    )
    .refine(
      ({ cert, key }) => (cert === undefined) === (key === undefined),
      'needs both cert and key, or neither',
    )
    .transform(({ url, db = 0, ca, cert, key, servername, ...rest }): Endpoint => {
      const host = url.hostname.replace(/^\[|\]$/g, '');
      const tls = url.protocol === 'rediss:' ? { ca, cert, key, servername } : undefined;
      return { host, port: Number(url.port || 6379), db, tls, ...rest };
    });

function nameConnection(value: unknown): [string, unknown] {
  const [, name, url] = (typeof value === 'string' && /^\s*([\w.-]+)=(.*)$/s.exec(value)) || [];
  return name ? [name, url] : ['default', value];
}

const isMapOfNames = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && !Array.isArray(value) && !('url' in value);

/** One connection, a list of `NAME=URL`, or a map from names to connections. Each is a URL, or `url` with options. */
export const connectionsIn = (folder: string) =>
  z
    .preprocess(
      (value) => (isMapOfNames(value) ? Object.entries(value) : [value].flat().map(nameConnection)),
      z.array(z.tuple([z.string(), z.unknown()])).min(1),
    )
    .refine(
      (named) => new Set(named.map(([name]) => name)).size === named.length,
      'names a connection twice. Give each its own name, as NAME=URL',
    )
    .transform((named, context) =>
      named.map(([name, given]) => {
        const { data: endpoint = z.NEVER, error } = endpointIn(folder).safeParse(given, { error: sayTheFix });
        for (const { message, path } of error?.issues ?? []) {
          context.addIssue({
            code: 'custom',
            message,
            path: [name, ...path].filter((part) => part !== 'default' && part !== 'url'),
          });
        }
        return { name, endpoint };
      }),
    );

export const Connections = connectionsIn('.');

export const localRedis = Connections.parse('redis://localhost:6379');
