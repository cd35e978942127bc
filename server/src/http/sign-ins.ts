import { InspectorError } from '@queue-inspector/shared/contracts';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { type Access, digestOf, type Grant, newSecret, SESSION_LIFETIME_MS } from '../access/access.ts';
import { localUserId } from '../access/local-user.ts';
import type { Settings } from '../config/settings.ts';
import type { Caller } from '../operations/checks.ts';
import { HOUR, SECOND } from '../time.ts';

/** Tells who a request is from, by its token or its cookie. */
export class SignIns {
  /** Signs in whoever started this process, for as long as it runs. */
  readonly linkCode = newSecret();
  readonly #access: Access;
  readonly #settings: Settings;
  readonly #sessionCookie: string;
  readonly #returnCookie: string;

  constructor(access: Access, settings: Settings) {
    this.#access = access;
    this.#settings = settings;
    // Cookies ignore ports, so two consoles on one host need different names.
    const suffix = digestOf(settings.dataDir).slice(0, 8);
    this.#sessionCookie = `qi_session_${suffix}`;
    this.#returnCookie = `qi_return_${suffix}`;
  }

  findCaller(request: FastifyRequest): Caller | undefined {
    const token = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
    const grant = token
      ? this.#access.grantOfToken(token)
      : this.#access.grantOfSession(request.cookies[this.#sessionCookie] ?? '');
    const ip = request.ip.replace(/^::ffff:(?=\d+\.)/, '');
    return grant && { id: grant.id, role: grant.role, ip, via: token ? 'api' : 'console' };
  }

  callerOf(request: FastifyRequest): Caller {
    const caller = this.findCaller(request);
    if (caller) return caller;
    throw new InspectorError(
      'unauthenticated',
      'Sign in, or send an API token as "Authorization: Bearer TOKEN".',
    );
  }

  /** Takes the link's code, the whole link or an API token. */
  grantOf(secret: string): Grant | undefined {
    const code = /[?&]code=([\w-]+)/.exec(secret)?.[1] ?? secret;
    if (digestOf(code) === digestOf(this.linkCode))
      return { id: localUserId(), role: 'admin', tokenId: null };
    return this.#access.grantOfToken(secret);
  }

  signIn(reply: FastifyReply, grant: Grant): void {
    reply.setCookie(
      this.#sessionCookie,
      this.#access.openSession(grant),
      this.#cookieOptions(SESSION_LIFETIME_MS),
    );
  }

  signOut(reply: FastifyReply): void {
    this.#access.closeSession(reply.request.cookies[this.#sessionCookie] ?? '');
    reply.clearCookie(this.#sessionCookie, this.#cookieOptions(0));
  }

  /** Notes the page a signed-out browser asked for, so that a link to a job survives the sign-in. */
  rememberPage(reply: FastifyReply): void {
    reply.setCookie(this.#returnCookie, reply.request.url, this.#cookieOptions(HOUR));
  }

  /** The remembered page or the overview, as a path that cannot lead off this console. */
  takeRememberedPage(reply: FastifyReply): string {
    const page = reply.request.cookies[this.#returnCookie] ?? '';
    reply.clearCookie(this.#returnCookie, this.#cookieOptions(0));
    return this.#settings.basePath + (/^\/(\w[!-~]*|\?[!-~]*)$/.exec(page)?.[1] ?? '');
  }

  #cookieOptions(lifetimeMs: number) {
    const { basePath, publicUrl } = this.#settings;
    return {
      path: basePath.slice(0, -1) || '/',
      httpOnly: true,
      // Strict would sign out whoever follows a link from Sentry.
      sameSite: 'lax',
      secure: publicUrl?.protocol === 'https:',
      maxAge: lifetimeMs / SECOND,
    } as const;
  }
}
