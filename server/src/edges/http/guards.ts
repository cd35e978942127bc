import { timingSafeEqual } from 'node:crypto';
import { isIP } from 'node:net';
import { InspectorError } from '@queue-inspector/shared/contracts';
import type { FastifyRequest } from 'fastify';
import type { Settings } from '../../config/settings.ts';
import { SECRET_HEADER } from '../../lib/mount-headers.ts';
import { hashSecret } from '../../services/auth/secrets.ts';

const bare = (host: string) => host.toLowerCase().replace(/^\[|\]$|\.$/g, '');

const isLoopback = (host: string) => /^(localhost|127(\.\d+){3}|::1)$/.test(bare(host));

/** Any program on the machine can reach a mounted console's port, and could name itself an admin. */
export function assertFromHost({ headers }: FastifyRequest, { hostSecret }: Settings): void {
  if (!hostSecret) return;
  const digest = (secret: unknown) => Buffer.from(hashSecret(String(secret)));
  if (!timingSafeEqual(digest(hostSecret), digest(headers[SECRET_HEADER])))
    throw new InspectorError('foreign_host', 'This console answers only through its application.');
}

/** A page that rebinds its own name to our address still sends that name, and no page's name is an address. */
export function assertOwnHost(
  { headers }: FastifyRequest,
  { host, publicUrl, allowedHosts, hostSecret }: Settings,
): void {
  // Which names an application answers to is its own affair, unless we are told them.
  if (hostSecret && !publicUrl && allowedHosts.length === 0) return;
  // Not X-Forwarded-Host, which such a page could send if its browser is at a trusted address.
  const asked = bare((headers.host ?? '').replace(/:\d+$/, ''));
  const named = [host, publicUrl?.hostname ?? host, ...allowedHosts].map(bare);
  if (isLoopback(asked) || named.includes(asked) || (!isLoopback(host) && isIP(asked))) return;
  throw new InspectorError(
    'foreign_host',
    'The console does not answer to this host name. If it is yours, set --public-url or add it to allowedHosts.',
  );
}

/** Browsers say where a request comes from, and a page cannot forge that. Scripts say nothing. */
export function assertSameOrigin({ method, headers, host }: FastifyRequest, { publicUrl }: Settings): void {
  if (method === 'GET' || method === 'HEAD') return;
  const { origin, 'sec-fetch-site': site = 'same-origin' } = headers;
  const ownOrigins = [`http://${host}`, `https://${host}`, publicUrl?.origin];
  if (site === 'same-origin' && (origin === undefined || ownOrigins.includes(origin))) return;
  throw new InspectorError(
    'cross_site',
    'The request came from another site, so it was refused. Behind a proxy, set publicUrl or --public-url.',
  );
}
