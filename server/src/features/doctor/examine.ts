import { backends } from '@queue-inspector/shared/backends';
import { limits, type ServerFacts } from '@queue-inspector/shared/contracts';
import type { Settings } from '../../config/settings.ts';
import type { KnownConnection } from '../../services/queues/connection.ts';
import type { QueueRegistry } from '../../services/queues/registry.ts';
import type { Stores } from '../../storage/stores.ts';
import { warningsAbout } from '../../services/sampling/redis-warnings.ts';
import { remedyFor } from './remedies.ts';

export interface Finding {
  level: 'ok' | 'warning' | 'problem';
  text: string;
  fix?: string;
}

function toProblem(error: unknown): Finding {
  const text = error instanceof Error ? error.message : String(error);
  return { level: 'problem', text, fix: remedyFor(text) };
}

const toWarning = (text: string): Finding => ({ level: 'warning', text });

function aboutServer(facts: ServerFacts | null): Finding[] {
  if (!facts)
    return [{ level: 'warning', text: 'INFO is blocked, so memory and the eviction policy are unknown.' }];
  const shape = facts.masters > 1 ? `, a cluster of ${facts.masters} masters` : '';
  const found: Finding = /^Redis ([2-5]\.|6\.0)/.test(facts.version)
    ? { level: 'problem', text: `${facts.version} is too old.`, fix: 'It takes Redis 6.2 or later.' }
    : { level: 'ok', text: `Reached ${facts.version}${shape}.` };
  const usedShare = facts.fullest ? facts.fullest.usedBytes / facts.fullest.maxBytes : 0;
  const nearlyFull =
    usedShare >= limits.nearlyFull ? [`It is using ${Math.floor(100 * usedShare)}% of its maxmemory.`] : [];
  return [found, ...[...nearlyFull, ...warningsAbout(facts)].map(toWarning)];
}

function aboutNoQueues({ searched, redis }: KnownConnection, facts: ServerFacts | null): Finding {
  const others = facts?.databasesInUse.filter((database) => database !== redis.database) ?? [];
  const fix =
    others.length > 0
      ? `Database ${others.join(' and ')} holds keys. Try ending the URL with /${others[0]}.`
      : 'Check that this is the Redis and database your application uses, and any prefix or backend setting.';
  return {
    level: 'problem',
    text: `No queue in database ${redis.database}. Looked for: ${searched.join('; ')}.`,
    fix,
  };
}

async function aboutQueues(connection: KnownConnection, facts: ServerFacts | null): Promise<Finding[]> {
  await connection.discover();
  const findings = connection.searchError ? [toProblem(connection.searchError)] : [];
  const queues = [...connection.queues.values()];
  for (const { label, name } of Object.values(backends)) {
    const own = queues.filter((queue) => queue.label.backend === name);
    if (!own[0]) continue;
    const names = own.slice(0, 5).map((queue) => JSON.stringify(queue.label.name));
    findings.push({
      level: 'ok',
      text: `Found ${own.length} for ${label}: ${names.join(', ')}${own.length > 5 ? ', …' : ''}`,
    });
    await own[0].reader.sample(own[0].address).catch((error: unknown) => findings.push(toProblem(error)));
  }
  return findings.length > 0 ? findings : [aboutNoQueues(connection, facts)];
}

async function aboutConnection(connection: KnownConnection): Promise<Finding[]> {
  await connection.redis.ping();
  const facts = await connection.redis.readServerFacts();
  const findings = aboutServer(facts);
  if (!(await connection.redis.canListClients()))
    findings.push({
      level: 'warning',
      text: 'CLIENT LIST is blocked, so BullMQ’s workers cannot be counted.',
    });
  return [...findings, ...(await aboutQueues(connection, facts))];
}

async function aboutStores(stores: Stores): Promise<Finding[]> {
  await stores.open();
  return [{ level: 'ok', text: 'The ledger opens.' }];
}

/** Only reads from Redis. */
export async function* examine(
  { database }: Settings,
  stores: Stores,
  registry: QueueRegistry,
): AsyncIterable<{ about: string; findings: Finding[] }> {
  const orProblem = (findings: Promise<Finding[]>) => findings.catch((error: unknown) => [toProblem(error)]);
  yield {
    about: `${database ? 'Database' : 'Data folder'} ${stores.where}`,
    findings: await orProblem(aboutStores(stores)),
  };
  for (const connection of registry.connections) {
    const findings = await orProblem(aboutConnection(connection));
    yield {
      about: `Connection ${connection.name}: ${connection.redis.address}`,
      findings: [...findings, ...connection.warnings.map(toWarning)],
    };
  }
}
