import { InspectorError, type User } from '@queue-inspector/shared/contracts';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { type Access, type Grant, TOKEN_PREFIX } from '../../services/auth/access.ts';
import { PasswordCheck } from '../../services/auth/password-check.ts';
import { ProxyUsers } from '../../services/auth/proxy-users.ts';
import type { Settings } from '../../config/settings.ts';
import type { Caller } from '../../features/commands/checks.ts';
import { HOUR } from '../../lib/time.ts';
import { Cookie } from './cookies.ts';

const addressOf = ({ ip }: FastifyRequest) => ip.replace(/^::ffff:(?=\d+\.)/, '');

/** A proxy may pass on a bearer token of its own, which is not for us to judge. */
function tokenOf({ headers }: FastifyRequest): string | undefined {
  const token = /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1];
  return token?.startsWith(TOKEN_PREFIX) ? token : undefined;
}

/** Tells who a request is from: by its token, else by a trusted proxy's header, else by its cookie. */
export class SignIns {
  readonly #takesLinks: boolean;
  readonly #access: Access;
  readonly #basePath: string;
  readonly #sessionMs: number;
  readonly #passwords: PasswordCheck;
  readonly #proxyUsers: ProxyUsers | undefined;
  readonly #session: Cookie;
  readonly #returnTo: Cookie;

  constructor(access: Access, settings: Settings) {
    const { link, sessionHours, proxy } = settings.signIn;
    this.#takesLinks = link;
    this.#access = access;
    this.#basePath = settings.basePath;
    this.#sessionMs = Math.round(sessionHours * HOUR);
    this.#passwords = new PasswordCheck(access);
    this.#proxyUsers = proxy && new ProxyUsers(proxy, settings.trustedProxies);
    this.#session = new Cookie('session', this.#sessionMs, settings);
    this.#returnTo = new Cookie('return', HOUR, settings);
  }

  get hasAccounts(): boolean {
    return this.#access.listAccounts().length > 0;
  }

  findCaller(request: FastifyRequest): Caller | undefined {
    const token = tokenOf(request);
    const user = token
      ? this.#access.grantOfToken(token)
      : (this.#proxyUserOf(request) ?? this.#access.userOfSession(this.#session.read(request)));
    if (!user) return undefined;
    const { id, role, queues } = user;
    return { id, role, queues, ip: addressOf(request), via: token ? 'api' : 'console' };
  }

  callerOf(request: FastifyRequest): Caller {
    const caller = this.findCaller(request);
    if (caller) return caller;
    const named = !tokenOf(request) && this.#proxyUsers?.find(request.raw);
    if (named) {
      throw new InspectorError(
        'forbidden',
        `You are signed in as ${named.id}, who has no role in this console. Ask whoever runs it for one.`,
      );
    }
    throw new InspectorError(
      'unauthenticated',
      'Sign in, or send an API token as "Authorization: Bearer TOKEN".',
    );
  }

  /** Whether it is the proxy that keeps this caller's session. */
  isByProxy(request: FastifyRequest): boolean {
    return !tokenOf(request) && this.#proxyUserOf(request) !== undefined;
  }

  /** Takes the link's code, the whole link or an API token. */
  grantOf(secret: string): Grant | undefined {
    const code = /[?&]code=([\w-]+)/.exec(secret)?.[1] ?? secret;
    return (this.#takesLinks && this.#access.userOfLink(code)) || this.#access.grantOfToken(secret);
  }

  grantOfPassword(request: FastifyRequest, user: string, password: string): Promise<Grant> {
    return this.#passwords.userOf(user, password, addressOf(request));
  }

  signIn(reply: FastifyReply, grant: Grant): void {
    this.#session.set(reply, this.#access.openSession(grant, this.#sessionMs));
  }

  signOut(reply: FastifyReply): void {
    this.#access.closeSession(this.#session.take(reply));
  }

  /** Notes the page a signed-out browser asked for, so that a link to a job survives the sign-in. */
  rememberPage(reply: FastifyReply, page = reply.request.url): void {
    this.#returnTo.set(reply, page);
  }

  /** The remembered page or the overview, as a path that cannot lead off this console. */
  takeRememberedPage(reply: FastifyReply): string {
    return this.#basePath + (/^\/(\w[!-~]*|\?[!-~]*)$/.exec(this.#returnTo.take(reply))?.[1] ?? '');
  }

  #proxyUserOf(request: FastifyRequest): User | undefined {
    const named = this.#proxyUsers?.find(request.raw);
    return named?.permit && { id: named.id, ...named.permit };
  }
}
