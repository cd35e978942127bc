import type { FastifyReply, FastifyRequest } from 'fastify';
import { hashSecret } from '../../../services/auth/secrets.ts';
import type { Settings } from '../../../config/settings.ts';
import { SECOND } from '../../../lib/time.ts';

/** One of this console's cookies, which no script can read. */
export class Cookie {
  readonly #name: string;
  readonly #options;

  constructor(purpose: string, lifetimeMs: number, { dataDir, database, basePath, publicUrl }: Settings) {
    // Cookies ignore ports, so two consoles on one host need different names, and replicas the same.
    this.#name = `qi_${purpose}_${hashSecret(database ? new URL(database.address).pathname : dataDir).slice(0, 8)}`;
    this.#options = {
      path: basePath.slice(0, -1) || '/',
      httpOnly: true,
      // Strict would sign out whoever follows a link from Sentry.
      sameSite: 'lax',
      secure: publicUrl?.protocol === 'https:',
      maxAge: Math.ceil(lifetimeMs / SECOND),
    } as const;
  }

  read(request: FastifyRequest): string {
    return request.cookies[this.#name] ?? '';
  }

  set(reply: FastifyReply, value: string): void {
    reply.setCookie(this.#name, value, this.#options);
  }

  /** Reads it and clears it. */
  take(reply: FastifyReply): string {
    reply.clearCookie(this.#name, { ...this.#options, maxAge: 0 });
    return this.read(reply.request);
  }
}
