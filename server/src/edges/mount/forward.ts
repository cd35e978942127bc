import {
  type Agent,
  type IncomingHttpHeaders,
  type IncomingMessage,
  request as send,
  type ServerResponse,
} from 'node:http';
import { pipeline } from 'node:stream';
import { SECRET_HEADER, USER_HEADER } from '../../lib/mount-headers.ts';
import type { User } from './types.d.ts';

/** Where the console's thread listens, on loopback. It answers only who knows the secret. */
export interface Address {
  port: number;
  basePath: string;
  secret: string;
  agent: Agent;
}

/** What a framework may have added to a request. */
export interface HostRequest {
  ip?: string;
  baseUrl?: string;
  originalUrl?: string;
  body?: unknown;
  rawBody?: unknown;
}

interface Exchange {
  host: HostRequest;
  incoming: IncomingMessage;
  outgoing: ServerResponse;
  user: User | undefined;
}

/** Those that are about one connection, and those that only we may set. */
const NOT_PASSED_ON =
  /^(connection$|keep-alive$|transfer-encoding$|upgrade$|expect$|x-forwarded-|x-queue-inspector-)/;

const passOn = (headers: IncomingHttpHeaders) =>
  Object.fromEntries(Object.entries(headers).filter(([name]) => !NOT_PASSED_ON.test(name)));

export function refuse(outgoing: ServerResponse, status: number, message: string): void {
  if (outgoing.headersSent) return void outgoing.destroy();
  const error = { code: status < 500 ? 'invalid_request' : 'internal', message };
  outgoing.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify({ error }));
}

/** Writes out again what the host's body parser has read, or says why it cannot. */
function restoreBody({ body, rawBody = body }: HostRequest): Buffer | { fault: string } {
  if (typeof rawBody === 'string' || rawBody instanceof Buffer) return Buffer.from(rawBody);
  if (body === undefined)
    return {
      fault: 'The application has read this request’s body. Give the handler the request that holds it.',
    };
  let isRounded = false;
  const text = JSON.stringify(body, (_key, value: unknown) => {
    isRounded ||= Number.isInteger(value) && !Number.isSafeInteger(value);
    return value;
  });
  return isRounded
    ? { fault: 'The application’s body parser rounds a number this long, so send it as a string.' }
    : Buffer.from(text);
}

function relay(answer: IncomingMessage, outgoing: ServerResponse): void {
  // The host may have answered by itself, as on a time-out of its own.
  if (outgoing.headersSent) return void answer.destroy();
  // The host's CORS would let other sites read jobs.
  for (const name of outgoing.getHeaderNames())
    if (name.startsWith('access-control-')) outgoing.removeHeader(name);
  const { 'set-cookie': cookies, ...headers } = passOn(answer.headers);
  if (cookies) outgoing.appendHeader('set-cookie', cookies);
  try {
    // This runs the host's own hooks.
    outgoing.writeHead(answer.statusCode ?? 500, headers);
    pipeline(answer, outgoing, () => {});
  } catch {
    outgoing.destroy();
  }
}

/** Hands a request to the console's thread, and its answer back as it comes. */
export function forward(
  { host, incoming, outgoing, user }: Exchange,
  { port, basePath, secret, agent }: Address,
): void {
  if (outgoing.closed) return;
  const [prefix, { url = '/', method }] = [basePath.slice(0, -1), incoming];
  const { baseUrl = '', originalUrl = url } = host;
  if (!prefix.toLowerCase().endsWith(baseUrl.toLowerCase()))
    return refuse(outgoing, 500, 'Set basePath to the path that the console is mounted at.');

  const { 'content-length': length = '0', 'transfer-encoding': chunked } = incoming.headers;
  const isRead = incoming.readableEnded;
  const body = isRead && (chunked || length !== '0') ? restoreBody(host) : Buffer.alloc(0);
  if ('fault' in body) return refuse(outgoing, 400, body.fault);

  const headers = passOn(incoming.headers);
  headers[SECRET_HEADER] = secret;
  headers['x-forwarded-for'] = host.ip ?? incoming.socket.remoteAddress ?? '';
  if (user)
    headers[USER_HEADER] = encodeURIComponent(
      JSON.stringify({ id: user.id, role: user.role, queues: user.queues }),
    );
  if (isRead) headers['content-length'] = `${body.length}`;
  // Or Node would send a GET's body without saying where it ends.
  else if (chunked) headers['transfer-encoding'] = 'chunked';

  // Express takes the path that it has matched off the URL.
  const path = originalUrl === url ? url : prefix + url;
  const request = send({ host: '127.0.0.1', port, agent, method, path, headers }, (answer) =>
    relay(answer, outgoing),
  );
  request.on('error', () => outgoing.writableEnded || refuse(outgoing, 503, 'The console is not running.'));
  outgoing.once('close', () => outgoing.writableFinished || request.destroy());
  if (isRead) request.end(body);
  else incoming.pipe(request);
}
