import { InspectorError } from '@queue-inspector/shared/contracts';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Settings } from '../../../config/settings.ts';
import { createProxyTest } from '../../../config/trusted-proxies.ts';
import { HOUR } from '../../../lib/time.ts';
import type { AccessRecord } from '../../../services/auth/access-record.ts';
import { type Access, TOKEN_PREFIX, type VerifiedUser } from '../../../services/auth/access.ts';
import { readHostUser } from '../../../services/auth/host-users.ts';
import { type NamedUser, readProxyUser } from '../../../services/auth/proxy-users.ts';
import type { Caller } from '../../../services/permissions/caller.ts';
import { Cookie } from './cookies.ts';

export const readAddress = ({ ip }: FastifyRequest) => ip.replace(/^::ffff:(?=\d+\.)/, '');

/** A proxy may pass on a bearer token of its own, which is not for us to judge. */
function readToken({ headers }: FastifyRequest): string | undefined {
  const token = /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1];
  return token?.startsWith(TOKEN_PREFIX) ? token : undefined;
}

/** Tells who a request is from: by its token, else by a trusted proxy's or a host application's word, else by its cookie. */
export class SignIns {
  readonly #access: Access;
  readonly #record: AccessRecord;
  readonly #settings: Settings;
  readonly #isProxy: (address?: string) => boolean;
  readonly #session: Cookie;
  readonly #returnTo: Cookie;

  constructor(access: Access, record: AccessRecord, settings: Settings) {
    this.#access = access;
    this.#record = record;
    this.#settings = settings;
    this.#isProxy = createProxyTest(settings.trustedProxies);
    this.#session = new Cookie('session', access.sessionMs, settings);
    this.#returnTo = new Cookie('return', HOUR, settings);
  }

  /** Throws unless the request is from a user with a role. */
  async authenticate(request: FastifyRequest): Promise<Caller> {
    const [token, named, ip] = [readToken(request), this.#findNamedUser(request), readAddress(request)];
    const user = await this.#findUser(request, named);
    if (user) {
      await this.#record.noteUse(user, ip);
      return { id: user.id, role: user.role, queues: user.queues, ip, via: token ? 'api' : 'console' };
    }
    if (token) await this.#record.noteWrongSecret(token, ip, 'api');
    if (named) {
      await this.#record.noteFailure({
        method: named.method,
        ip,
        user: named.id,
        why: 'They have no role here.',
      });
      const message = `You are signed in as ${named.id}, who has no role in this console. Ask whoever runs it for one.`;
      throw new InspectorError('forbidden', message);
    }
    throw new InspectorError(
      'unauthenticated',
      'Sign in, or send an API token as "Authorization: Bearer TOKEN".',
    );
  }

  /** Never rejects: whoever cannot be checked is signed out. */
  isSignedIn(request: FastifyRequest): Promise<boolean> {
    return this.#findUser(request).then(Boolean, () => false);
  }

  /** Whether it is a proxy or a host application that keeps this caller's session. */
  isByProxy(request: FastifyRequest): boolean {
    return this.#findNamedUser(request)?.permit !== undefined;
  }

  async signIn(reply: FastifyReply, user: VerifiedUser): Promise<void> {
    const ip = readAddress(reply.request);
    this.#session.set(reply, await this.#access.openSession(user, ip));
    await this.#record.noteSignIn(user, ip);
  }

  /** Returns nothing, and signs nobody in, unless the link or token is current. */
  async signInWithSecret(reply: FastifyReply, secret: string): Promise<VerifiedUser | undefined> {
    const user = await this.#access.verifyLinkOrToken(secret);
    await (user
      ? this.signIn(reply, user)
      : this.#record.noteWrongSecret(secret, readAddress(reply.request)));
    return user;
  }

  signOut(reply: FastifyReply): Promise<void> {
    return this.#access.closeSession(this.#session.take(reply));
  }

  /** Notes the page a signed-out browser asked for, so that a link to a job survives the sign-in. */
  rememberPage(reply: FastifyReply, page = reply.request.url): void {
    this.#returnTo.set(reply, page);
  }

  /** The remembered page or the overview, as a path that cannot lead off this console. */
  takeRememberedPage(reply: FastifyReply): string {
    const [, page = ''] = /^\/(\w[!-~]*|\?[!-~]*)$/.exec(this.#returnTo.take(reply)) ?? [];
    return this.#settings.basePath + page;
  }

  async #findUser(
    request: FastifyRequest,
    named = this.#findNamedUser(request),
  ): Promise<VerifiedUser | undefined> {
    if (named?.permit) return { id: named.id, ...named.permit, method: named.method };
    const [token, session] = [readToken(request), this.#session.read(request)];
    if (token) return this.#access.verifyToken(token);
    // Whoever a host application has turned away must not get in with an account from earlier days.
    return session && !this.#settings.hostSecret ? this.#access.verifySession(session) : undefined;
  }

  #findNamedUser(request: FastifyRequest): NamedUser | undefined {
    const {
      hostSecret,
      signIn: { proxy },
    } = this.#settings;
    if (readToken(request)) return undefined;
    if (hostSecret) return readHostUser(request.raw);
    return proxy && this.#isProxy(request.socket.remoteAddress)
      ? readProxyUser(request.raw, proxy)
      : undefined;
  }
}
