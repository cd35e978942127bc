import type { Environment } from './references.ts';

const LINK_NAME = /_(SERVICE_(HOST|PORT(_\w+)?)|PORT_\d+_(TCP|UDP)(_\w+)?)$/;

const isLink = (name: string, value = '') =>
  LINK_NAME.test(name) || (name.endsWith('_PORT') && /^(tcp|udp):\/\//.test(value));

/** For a service called queue-inspector, Kubernetes sets QUEUE_INSPECTOR_PORT=tcp://… and more in every pod. */
export const withoutServiceLinks = (env: Environment): Environment =>
  Object.fromEntries(Object.entries(env).filter(([name, value]) => !isLink(name, value)));
