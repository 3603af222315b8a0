import { BlockList, isIPv6 } from 'node:net';

const RANGES = [
  ...['127.0.0.0/8', '10.0.0.0/8', '172.16.0.0/12', '192.168.0.0/16', '169.254.0.0/16', '100.64.0.0/10'],
  ...['::1/128', 'fc00::/7', 'fe80::/10'],
];

function familyOf(address: string): 'ipv4' | 'ipv6' {
  return isIPv6(address) ? 'ipv6' : 'ipv4';
}

const PRIVATE = new BlockList();
for (const [network = '', bits] of RANGES.map((range) => range.split('/')))
  PRIVATE.addSubnet(network, Number(bits), familyOf(network));

/** This machine, or a network that is not the internet. A tunnel, a proxy or a container's bridge is on one. */
export function isPrivateAddress(address: string): boolean {
  return PRIVATE.check(address, familyOf(address));
}
