import { dirname } from 'node:path';
import type { AdapterSettings, Endpoint } from '@queue-inspector/shared/adapters';
import { type BackendName, backendNames, mapBackends, mapPrefixKeys } from '@queue-inspector/shared/backends';
import type { Session } from '@queue-inspector/shared/contracts';
import envPaths from 'env-paths';
import { SignInSettings } from './sign-in.ts';
import { type RedactionSettings, usualSecrets } from './redaction.ts';
import { DAY, HOUR, SECOND } from '../lib/time.ts';
import { type AlertSettings, toAlertSettings } from './alerts.ts';
import type { Policy } from './approvals.ts';
import { connectionsIn, localRedis } from './connections.ts';
import { readConfigFile } from './file.ts';
import { sayTheFix, unknownKey } from './messages.ts';
import { pathFrom } from './paths.ts';
import { QueueTable } from './queue-settings.ts';
import type { Environment } from './references.ts';
import { withoutServiceLinks } from './service-links.ts';
import { StartError } from '../lib/start-error.ts';
import { type Key, USUAL_UNWATCHED_SECONDS, values, type Values } from './values.ts';

export interface Settings {
  connections: { name: string; endpoint: Endpoint }[];
  host: string;
  port: number;
  dataDir: string;
  /** PostgreSQL, which takes the place of the data folder. */
  database: Values['database'];
  readOnly: boolean;
  /** Starts and ends with a slash. */
  basePath: string;
  publicUrl: URL | undefined;
  alerts: AlertSettings;
  queues: QueueTable;
  allowedHosts: string[];
  trustedProxies: string[];
  /** Inside a host application: what its handler sends with every request. */
  hostSecret?: string;
  signIn: SignInSettings;
  requireReason: boolean;
  approvals: Policy[];
  backends: readonly BackendName[];
  adapters: AdapterSettings;
  redaction: RedactionSettings;
  environment: Session['environment'];
  links: Session['links'];
  /** The most of a busy Redis's time that the console takes, from 0 to 1. */
  redisShare: number;
  /** Set where Redis is to be left alone between samples while nobody watches. */
  restMs: number | undefined;
  historyMs: number;
  /** The most disk that job types and trails may take. */
  runsLimitBytes: number;
  undo: { keptMs: number; limitBytes: number };
}

export type Flags = Partial<Record<Key, unknown>> & { config?: string };

const variables: Partial<Record<Key, string>> = {
  redis: 'REDIS_URL',
  host: 'QUEUE_INSPECTOR_HOST',
  port: 'QUEUE_INSPECTOR_PORT',
  dataDir: 'QUEUE_INSPECTOR_DATA_DIR',
  database: 'QUEUE_INSPECTOR_DATABASE_URL',
  readOnly: 'QUEUE_INSPECTOR_READ_ONLY',
  requireReason: 'QUEUE_INSPECTOR_REQUIRE_REASON',
  basePath: 'QUEUE_INSPECTOR_BASE_PATH',
  publicUrl: 'QUEUE_INSPECTOR_PUBLIC_URL',
  webhookUrl: 'QUEUE_INSPECTOR_WEBHOOK_URL',
  allowedHosts: 'QUEUE_INSPECTOR_ALLOWED_HOSTS',
  trustedProxies: 'QUEUE_INSPECTOR_TRUSTED_PROXIES',
  backends: 'QUEUE_INSPECTOR_BACKENDS',
  ...mapPrefixKeys(({ prefixSetting }) => prefixSetting.variable),
  redactKeys: 'QUEUE_INSPECTOR_REDACT_KEYS',
  redactPaths: 'QUEUE_INSPECTOR_REDACT_PATHS',
  redactUsualKeys: 'QUEUE_INSPECTOR_REDACT_USUAL_KEYS',
  environment: 'QUEUE_INSPECTOR_ENVIRONMENT',
  environmentTone: 'QUEUE_INSPECTOR_ENVIRONMENT_TONE',
  redisPercent: 'QUEUE_INSPECTOR_REDIS_PERCENT',
  unwatchedSeconds: 'QUEUE_INSPECTOR_UNWATCHED_SECONDS',
  historyDays: 'QUEUE_INSPECTOR_HISTORY_DAYS',
  runsMegabytes: 'QUEUE_INSPECTOR_RUNS_MEGABYTES',
  undoHours: 'QUEUE_INSPECTOR_UNDO_HOURS',
  undoMegabytes: 'QUEUE_INSPECTOR_UNDO_MEGABYTES',
};

const isKey = (key: string): key is Key => Object.hasOwn(values, key);

/** Reads one source of settings. Paths in it count from `folder`. */
function readLayer(given: object, formatName: (key: Key) => string, folder = '.'): Values {
  const schemas = { ...values, redis: connectionsIn(folder) };
  const layer: Record<string, unknown> = {};
  for (const [key, value] of Object.entries(given)) {
    // A key left blank means its default, except where the default would leave a guard off.
    const isGuard = key === 'readOnly' || key === 'requireReason';
    if (!isKey(key) || value === undefined || (value === null && !isGuard)) continue;
    const parsed = schemas[key].safeParse(value, { error: sayTheFix });
    const issue = parsed.error?.issues[0];
    if (issue) {
      // A route or a policy has no name, so its place in the list stands for one.
      const inner = issue.path.filter(
        (part, index) =>
          typeof part === 'string' || ['routes', 'approvals'].includes(String(issue.path[index - 1] ?? key)),
      );
      throw new StartError(`${[formatName(key), ...inner].join('.')}: ${issue.message}.`);
    }
    layer[key] = parsed.data;
  }
  if (typeof layer.dataDir === 'string') layer.dataDir = pathFrom(folder, layer.dataDir);
  return layer;
}

function assertKnownKeys(given: object, source: string): void {
  const unknown = Object.keys(given).find((key) => !isKey(key));
  if (unknown !== undefined) throw new StartError(`${source}: ${unknownKey(unknown, Object.keys(values))}.`);
}

function fromFile(path: string | undefined, env: Environment): Values {
  if (!path) return {};
  const given = readConfigFile(path, env);
  assertKnownKeys(given, path);
  return readLayer(given, (key) => `${path}: ${key}`, dirname(path));
}

function fromEnvironment(env: Environment): Values {
  const given = Object.entries(variables).map(([key, name]) => [key, env[name]?.trim() || undefined]);
  return readLayer(Object.fromEntries(given), (key) => variables[key] ?? key);
}

function fromFlags(flags: Flags): Values {
  return readLayer(flags, (key) => `--${key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`);
}

function fromOptions({ config: _file, ...options }: Flags): Values {
  assertKnownKeys(options, 'createInspector');
  return readLayer(options, (key) => key);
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

/** A flag or an option of `createInspector` beats a variable, which beats the config file. */
export function loadSettings(
  flags: Flags,
  env: Environment,
  givenAs: 'flags' | 'options' = 'flags',
): Settings {
  // An unset shell variable leaves this, and the file that was meant may turn writes off.
  if (flags.config?.trim() === '') throw new StartError('--config: must not be empty.');
  const given = {
    ...fromFile(flags.config ?? env.QUEUE_INSPECTOR_CONFIG?.trim(), env),
    ...fromEnvironment(withoutServiceLinks(env)),
    ...(givenAs === 'flags' ? fromFlags(flags) : fromOptions(flags)),
  };
  if (!given.readOnly) refuseMistypedReadOnly(withoutServiceLinks(env));
  if (given.signIn?.proxy && !given.trustedProxies)
    throw new StartError(
      'signIn.proxy: needs trustedProxies. List the addresses that the proxy connects from.',
    );
  const publicUrl = given.publicUrl ? new URL(given.publicUrl) : undefined;
  const { unwatchedSeconds = USUAL_UNWATCHED_SECONDS } = given;
  const queues = new QueueTable(given.queues);
  return {
    connections: given.redis ?? localRedis,
    host: given.host ?? '127.0.0.1',
    port: given.port ?? 4747,
    dataDir: given.dataDir ?? envPaths('queue-inspector', { suffix: '' }).data,
    database: given.database,
    readOnly: given.readOnly ?? false,
    basePath:
      given.basePath ??
      readLayer({ basePath: publicUrl?.pathname }, () => 'The public URL’s path').basePath ??
      '/',
    publicUrl,
    alerts: toAlertSettings(given.alerts, given.webhookUrl),
    queues,
    allowedHosts: given.allowedHosts ?? [],
    trustedProxies: given.trustedProxies ?? [],
    signIn: given.signIn ?? SignInSettings.parse({}),
    requireReason: given.requireReason ?? false,
    approvals: given.approvals ?? [],
    backends: given.backends ?? backendNames,
    redaction: {
      keys: [...(given.redactUsualKeys === false ? [] : usualSecrets), ...(given.redactKeys ?? [])],
      paths: given.redactPaths ?? [],
    },
    environment: given.environment
      ? {
          name: given.environment,
          tone:
            given.environmentTone ??
            (/(?<!pre-?|non-?)prod|\blive\b/i.test(given.environment) ? 'danger' : 'info'),
        }
      : null,
    links: Object.entries(given.links ?? {}).map(([label, url]) => ({ label, url })),
    redisShare: (given.redisPercent ?? 25) / 100,
    restMs: unwatchedSeconds > USUAL_UNWATCHED_SECONDS ? unwatchedSeconds * SECOND : undefined,
    historyMs: (given.historyDays ?? 30) * DAY,
    runsLimitBytes: (given.runsMegabytes ?? 512) * 2 ** 20,
    undo: {
      keptMs: Math.round((given.undoHours ?? 24) * HOUR),
      limitBytes: (given.undoMegabytes ?? 1024) * 2 ** 20,
    },
    adapters: {
      prefixes: mapBackends(({ prefixSetting }) => given[prefixSetting.key]),
      queues,
    },
  };
}
