import { renderUnicodeCompact } from 'uqr';
import type { Addresses } from '../infra/local/addresses.ts';
import { printable } from './terminal.ts';

interface Running extends Addresses {
  readonly data: string;
  readonly publicUrl?: string;
  readonly trustProxy?: boolean;
}

export const ADDRESS_ADVICE =
  'Bans, kicks and caps cannot go by address behind a tunnel or proxy, unless it sets X-Forwarded-For and you start with --trust-proxy.';

const WHITE_ON_BLACK = '\u001b[97;40m';
const RESET = '\u001b[0m';

/** The blocks are the code's light parts, so on a terminal the colours are set whatever its theme. */
function qrCode(url: string, colour: boolean): string[] {
  const lines = renderUnicodeCompact(url, { border: 2 }).split('\n');
  return colour ? lines.map((line) => WHITE_ON_BLACK + line + RESET) : lines;
}

export function banner({ url, lanUrls, publicUrl, trustProxy, data }: Running, colour: boolean): string {
  const shared = publicUrl ?? lanUrls[0];
  return [
    `Backroom is running at ${url}`,
    ...lanUrls.map((lanUrl) => `On this network: ${lanUrl}`),
    ...(publicUrl ? [`From anywhere: ${publicUrl}`] : []),
    ...(shared
      ? ['', ...qrCode(shared, colour), '']
      : ['For phones on this network, start with --host 0.0.0.0']),
    ...(trustProxy ? [] : [ADDRESS_ADVICE]),
    `Games are kept in ${printable(data)}. Ctrl-C stops the server.`,
  ].join('\n');
}
