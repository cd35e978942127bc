import { StartError } from '../lib/start-error.ts';
import type { Environment } from './references.ts';
import { loadSettings, type Settings } from './settings.ts';

/** The settings of a console inside a host application, whose handler is its only proxy. */
export function loadMountedSettings(options: object, env: Environment, hostSecret: string): Settings {
  const settings = loadSettings(options, env, 'options');
  if (settings.signIn.proxy || settings.signIn.oidc)
    throw new StartError(
      'signIn: does not hold inside an application, whose `authenticate` signs people in.',
    );
  if (settings.alerts.routes.length > 0 && !settings.publicUrl)
    throw new StartError('publicUrl: is missing. Alerts need it for their links.');
  return {
    ...settings,
    hostSecret,
    trustedProxies: ['127.0.0.1'],
  };
}
