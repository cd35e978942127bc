import { backendNames, mapPrefixKeys } from '@queue-inspector/shared/backends';
import { z } from 'zod';
import { SignInSettings } from './sign-in.ts';
import { TrustedProxies } from './trusted-proxies.ts';
import { Database } from './database.ts';
import { Connections } from './connections.ts';
import { Alerts, WebhookUrl } from './alerts.ts';
import { Policy } from './approvals.ts';
import { QueueSettings } from './queue-settings.ts';
import { Text, Switch, wholeNumber, Hours, listOf, oneOf } from './scalars.ts';

const BasePath = Text.transform((path) => `/${path}/`.replace(/\/+/g, '/')).pipe(
  z.string().regex(/^(\/[\w~-][\w.~-]*)*\/$/, 'must be a path such as /ops/queues'),
);

const Link = Text.refine(
  (url) => /^https?:\/\/[^/{]+(\/|\?|$)/i.test(url) && URL.canParse(url),
  'must be an http or https URL, with no {field} in its host',
).refine(
  (url) => !/\{(?!(?:id|name|queue|from|to)\})\w+\}/.test(url),
  'can hold only {id}, {name}, {queue}, {from} and {to}',
);

const Prefix = Text.transform((prefix) => prefix.replace(/:$/, ''));

/** A little under the finest step of the history, so that no step is left empty. */
export const USUAL_UNWATCHED_SECONDS = 8;

export const values = {
  redis: Connections,
  host: Text,
  port: wholeNumber(0, 65_535),
  dataDir: Text,
  database: Database,
  readOnly: Switch,
  basePath: BasePath,
  publicUrl: Text.pipe(
    z.url({ protocol: /^https?$/, error: 'must be a URL such as https://queues.example.com' }),
  ),
  allowedHosts: listOf(Text.transform((host) => host.toLowerCase().replace(/:\d+$/, ''))),
  trustedProxies: TrustedProxies,
  signIn: SignInSettings,
  requireReason: Switch,
  approvals: z.array(Policy),
  backends: listOf(oneOf(backendNames)),
  ...mapPrefixKeys(() => Prefix),
  redactKeys: listOf(Text),
  redactPaths: listOf(Text),
  redactUsualKeys: Switch,
  environment: Text,
  environmentTone: z.enum(['danger', 'warning', 'info']),
  links: z.record(z.string(), Link),
  redisPercent: z.preprocess((value) => String(value).replace(/%\s*$/, ''), wholeNumber(1, 100)),
  unwatchedSeconds: wholeNumber(USUAL_UNWATCHED_SECONDS, 3600),
  historyDays: wholeNumber(1, 400),
  runsMegabytes: wholeNumber(32, 100_000),
  undoHours: Hours,
  undoMegabytes: wholeNumber(1, 10_000_000),
  webhookUrl: WebhookUrl,
  alerts: Alerts,
  queues: z.record(z.string(), QueueSettings),
};

export type Key = keyof typeof values;
export type Values = { [Name in Key]?: z.infer<(typeof values)[Name]> };
