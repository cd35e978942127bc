import { homedir } from 'node:os';
import { dirname, resolve } from 'node:path';
import type { AdapterSettings, Endpoint } from '@queue-inspector/shared/adapters';
import { type BackendName, backendNames } from '@queue-inspector/shared/backends';
import envPaths from 'env-paths';
import { DAY, HOUR } from '../time.ts';
import { localRedis } from './connections.ts';
import { readConfigFile } from './file.ts';
import { StartError } from './start-error.ts';
import { type Key, values, type Values } from './values.ts';

export interface Settings {
  connections: { name: string; endpoint: Endpoint }[];
  host: string;
  port: number;
  dataDir: string;
  readOnly: boolean;
  /** Starts and ends with a slash. */
  basePath: string;
  publicUrl: URL | undefined;
  /** A secret. */
  webhookUrl: string | undefined;
  allowedHosts: string[];
  backends: readonly BackendName[];
  adapters: AdapterSettings;
  historyMs: number;
  undo: { keptMs: number; limitBytes: number };
}

export type Flags = Partial<Record<Key, unknown>> & { config?: string };
type Environment = Record<string, string | undefined>;

const variables: Partial<Record<Key, string>> = {
  redis: 'REDIS_URL',
  host: 'QUEUE_INSPECTOR_HOST',
  port: 'QUEUE_INSPECTOR_PORT',
  dataDir: 'QUEUE_INSPECTOR_DATA_DIR',
  readOnly: 'QUEUE_INSPECTOR_READ_ONLY',
  basePath: 'QUEUE_INSPECTOR_BASE_PATH',
  publicUrl: 'QUEUE_INSPECTOR_PUBLIC_URL',
  webhookUrl: 'QUEUE_INSPECTOR_WEBHOOK_URL',
  allowedHosts: 'QUEUE_INSPECTOR_ALLOWED_HOSTS',
  backends: 'QUEUE_INSPECTOR_BACKENDS',
  bullPrefix: 'BULL_PREFIX',
  asynqPrefix: 'ASYNQ_PREFIX',
  sidekiqPrefix: 'SIDEKIQ_PREFIX',
  historyDays: 'QUEUE_INSPECTOR_HISTORY_DAYS',
  undoHours: 'QUEUE_INSPECTOR_UNDO_HOURS',
  undoMegabytes: 'QUEUE_INSPECTOR_UNDO_MEGABYTES',
};

const isKey = (key: string): key is Key => Object.hasOwn(values, key);

/** Reads one source of settings. Paths in it count from `folder`. */
function readLayer(given: object, nameOf: (key: Key) => string, folder = '.'): Values {
  const layer: Record<string, unknown> = {};
  for (const [key, value] of Object.entries(given)) {
    // A key left blank means its default, except where the default would leave writes on.
    if (!isKey(key) || value === undefined || (value === null && key !== 'readOnly')) continue;
    const parsed = values[key].safeParse(value);
    const issue = parsed.error?.issues[0];
    if (issue) {
      const inner = issue.path.filter((part) => typeof part === 'string');
      throw new StartError(`${[nameOf(key), ...inner].join('.')}: ${issue.message}.`);
    }
    layer[key] = parsed.data;
  }
  if (typeof layer.dataDir === 'string')
    layer.dataDir = resolve(folder, layer.dataDir.replace(/^~(?=$|[/\\])/, homedir()));
  return layer;
}

function fromFile(path: string | undefined): Values {
  if (!path) return {};
  const given = readConfigFile(path);
  const unknown = Object.keys(given).find((key) => !isKey(key));
  if (unknown !== undefined) {
    throw new StartError(
      `${path}: unknown key "${/^[\w-]*/.exec(unknown)?.[0]}". The keys are ${Object.keys(values).join(', ')}.`,
    );
  }
  return readLayer(given, (key) => `${path}: ${key}`, dirname(path));
}

function fromEnvironment(env: Environment): Values {
  const given = Object.entries(variables).map(([key, name]) => [key, env[name]?.trim() || undefined]);
  return readLayer(Object.fromEntries(given), (key) => variables[key] ?? key);
}

function fromFlags(flags: Flags): Values {
  return readLayer(flags, (key) => `--${key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`);
}

/** Someone who meant to turn writes off must not find them on. */
function refuseMistypedReadOnly(env: Environment): void {
  if (env.npm_config_read_only ?? env.npm_config_readonly) {
    throw new StartError(
      'npm kept --read-only for itself. Put two dashes before it: npm start -- --read-only',
    );
  }
  const mistyped = Object.keys(env).find(
    (name) => name !== variables.readOnly && /^QUEUE.?INSPECTOR.*(READ|ONLY)/i.test(name),
  );
  if (mistyped) throw new StartError(`Unknown variable ${mistyped}. Did you mean ${variables.readOnly}?`);
}

/** A flag beats a variable, which beats the config file. */
export function loadSettings(flags: Flags, env: Environment): Settings {
  // An unset shell variable leaves this, and the file that was meant may turn writes off.
  if (flags.config?.trim() === '') throw new StartError('--config: must not be empty.');
  const given = {
    ...fromFile(flags.config ?? env.QUEUE_INSPECTOR_CONFIG?.trim()),
    ...fromEnvironment(env),
    ...fromFlags(flags),
  };
  if (!given.readOnly) refuseMistypedReadOnly(env);
  const publicUrl = given.publicUrl ? new URL(given.publicUrl) : undefined;
  return {
    connections: given.redis ?? localRedis,
    host: given.host ?? '127.0.0.1',
    port: given.port ?? 4747,
    dataDir: given.dataDir ?? envPaths('queue-inspector', { suffix: '' }).data,
    readOnly: given.readOnly ?? false,
    basePath:
      given.basePath ??
      readLayer({ basePath: publicUrl?.pathname }, () => 'The public URL’s path').basePath ??
      '/',
    publicUrl,
    webhookUrl: given.webhookUrl,
    allowedHosts: given.allowedHosts ?? [],
    backends: given.backends ?? backendNames,
    historyMs: (given.historyDays ?? 30) * DAY,
    undo: {
      keptMs: Math.round((given.undoHours ?? 24) * HOUR),
      limitBytes: (given.undoMegabytes ?? 1024) * 2 ** 20,
    },
    adapters: {
      prefixes: { bullmq: given.bullPrefix, asynq: given.asynqPrefix, sidekiq: given.sidekiqPrefix },
      queues: new Map(Object.entries(given.queues ?? {})),
    },
  };
}
