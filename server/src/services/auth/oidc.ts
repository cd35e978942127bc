import * as client from 'openid-client';
import { type Claims, type Identity, needsUserInfo, readIdentity } from './claims.ts';
import type { OidcSettings } from '../../config/sign-in.ts';

const TIMEOUT_SECONDS = 5;

/** An OpenID Connect provider, asked with the code flow and PKCE. */
export class Oidc {
  readonly #settings: OidcSettings;
  #discovery: Promise<client.Configuration> | undefined;

  constructor(settings: OidcSettings) {
    this.#settings = settings;
  }

  /** Where to send the browser, and the `proof` that it must keep and bring back. */
  async begin(callback: URL): Promise<{ url: URL; proof: string }> {
    const [verifier, state, nonce] = [
      client.randomPKCECodeVerifier(),
      client.randomState(),
      client.randomNonce(),
    ];
    const url = client.buildAuthorizationUrl(await this.#configuration(), {
      redirect_uri: callback.href,
      scope: [...new Set(['openid', ...this.#settings.scopes])].join(' '),
      code_challenge: await client.calculatePKCECodeChallenge(verifier),
      code_challenge_method: 'S256',
      state,
      nonce,
    });
    return { url, proof: [verifier, state, nonce].join('.') };
  }

  async finish(callback: URL, proof: string): Promise<Identity> {
    const [pkceCodeVerifier, expectedState, expectedNonce] = proof.split('.');
    if (!pkceCodeVerifier || !expectedState || !expectedNonce)
      throw new Error('This browser began no sign-in, or began it too long ago');
    const configuration = await this.#configuration();
    const checks = { pkceCodeVerifier, expectedState, expectedNonce };
    const tokens = await client.authorizationCodeGrant(configuration, callback, checks);

    const token: Claims = tokens.claims() ?? {};
    const sources = [token];
    if (needsUserInfo(token, this.#settings) && configuration.serverMetadata().userinfo_endpoint)
      sources.push(await client.fetchUserInfo(configuration, tokens.access_token, String(token.sub)));
    return readIdentity(sources, this.#settings);
  }

  /** Found on first use and tried again after a failure, so that the console starts while the provider is down. */
  #configuration(): Promise<client.Configuration> {
    const { issuer, clientId, clientSecret } = this.#settings;
    const url = new URL(issuer);
    const execute = url.protocol === 'http:' ? [client.allowInsecureRequests] : [];
    return (this.#discovery ??= client
      .discovery(url, clientId, clientSecret, undefined, { execute, timeout: TIMEOUT_SECONDS })
      .catch((error: unknown) => {
        this.#discovery = undefined;
        throw error;
      }));
  }
}
