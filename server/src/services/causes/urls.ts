import { groupBy } from '../../lib/counts.ts';
import { isEnough, weigh } from './variation.ts';
import { endOfPath } from './template.ts';
import { joinKeys, type Token } from './token.ts';

// Each customer's webhook has a host and a path of its own. Among many hosts, many paths make no difference.

const PATHS_NEEDED = 4;

const variable = (key: string): Token => ({ type: 'variable', key, text: key, followsSpace: false });

/** Where the host of the first URL is, or -1. */
const findHost = (tokens: Token[]) =>
  tokens.findIndex(
    ({ type, key }, at) => (type === 'host' || key === '<host>') && tokens[at - 1]?.key === '/',
  );

function splitUrl(tokens: Token[]) {
  const at = findHost(tokens);
  const end = endOfPath(tokens, at + 1);
  return {
    host: { tokens, from: at, to: at + 1 },
    path: joinKeys(tokens.slice(at + 1, end)),
    template: tokens.toSpliced(at, end - at, variable('<host>'), variable('<path>')),
  };
}

/** Merges the clusters that differ only in a URL, where both its hosts and its paths are many. */
export function mergeUrls<Each extends { tokens: Token[]; items: unknown[]; standsOut?: boolean }>(
  clusters: Each[],
): Each[] {
  const hasUrl = ({ tokens, standsOut }: Each) => !standsOut && findHost(tokens) >= 0;
  const urls = clusters.filter(hasUrl).map((cluster) => ({ cluster, ...splitUrl(cluster.tokens) }));
  const merged = [...groupBy(urls, ({ template }) => joinKeys(template)).values()].flatMap((alike) => {
    const hosts = new Map(alike.map(({ host }) => [host.tokens[host.from]?.key, weigh(host)]));
    const paths = new Set(alike.map(({ path }) => path));
    const areMany =
      (paths.size >= PATHS_NEEDED || (paths.size > 1 && paths.has('/ <value>'))) &&
      isEnough([...hosts.values()].reduce((sum, weight) => sum + weight));
    const [first] = alike;
    if (!first || !areMany) return alike.map(({ cluster }) => cluster);
    return { ...first.cluster, tokens: first.template, items: alike.flatMap(({ cluster }) => cluster.items) };
  });
  return [...clusters.filter((cluster) => !hasUrl(cluster)), ...merged];
}
