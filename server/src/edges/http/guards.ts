import { isIP } from 'node:net';
import { InspectorError } from '@queue-inspector/shared/contracts';
import type { FastifyRequest } from 'fastify';
import type { Settings } from '../../config/settings.ts';

const bare = (host: string) => host.toLowerCase().replace(/^\[|\]$|\.$/g, '');

const isLoopback = (host: string) => /^(localhost|127(\.\d+){3}|::1)$/.test(bare(host));

/** A page that rebinds its own name to our address still sends that name, and no page's name is an address. */
export function assertOwnHost(
  { headers }: FastifyRequest,
  { host, publicUrl, allowedHosts }: Settings,
): void {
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
    'The request came from another site, so it was refused. Behind a proxy, set --public-url.',
  );
}
