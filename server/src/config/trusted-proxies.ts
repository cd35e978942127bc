import { BlockList, isIP } from 'node:net';
import { z } from 'zod';
import { listOf, Text } from './scalars.ts';

const toFamily = (address: string) => (isIP(address) === 6 ? 'ipv6' : 'ipv4');

export const TrustedProxies = listOf(
  Text.pipe(
    z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()], {
      error: 'must be IP addresses or ranges, such as 127.0.0.1 or 10.0.0.0/8',
    }),
  ),
);

/** Returns a test of whether an address is one of the proxies'. */
export function createProxyTest(ranges: string[]): (address: string | undefined) => boolean {
  const proxies = new BlockList();
  for (const range of ranges) {
    const [address = '', bits] = range.split('/');
    if (bits === undefined) proxies.addAddress(address, toFamily(address));
    else proxies.addSubnet(address, Number(bits), toFamily(address));
  }
  return (address = '') => isIP(address) !== 0 && proxies.check(address, toFamily(address));
}
