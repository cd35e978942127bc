import * as client from 'openid-client';
import { isUserId } from './permits.ts';
import type { OidcSettings } from './settings.ts';

const TIMEOUT_SECONDS = 5;

export interface Identity {
  id: string;
  groups: string[];
}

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
    const { userClaim, groupsClaim } = this.#settings;

    let claims: Record<string, unknown> = tokens.claims() ?? {};
    const isLacking = !(userClaim in claims && groupsClaim in claims);
    if (isLacking && configuration.serverMetadata().userinfo_endpoint)
      claims = {
        ...(await client.fetchUserInfo(configuration, tokens.access_token, String(claims.sub))),
        ...claims,
      };

    // Anybody can claim an address that the provider has not checked.
    const isUnverified = userClaim === 'email' && String(claims.email_verified) === 'false';
    const id = [isUnverified ? undefined : claims[userClaim], claims.sub].find(isUserId);
    if (id === undefined) throw new Error('The provider named no user');
    return { id, groups: [claims[groupsClaim]].flat().filter((group) => typeof group === 'string') };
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
