import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import { isPrivateAddress } from './private-address.ts';

export interface ProxySettings {
  /** The origin that players see, for a proxy that does not say. */
  readonly publicUrl?: string;
  /** Whether X-Forwarded-For is believed. Anyone can send it, and limits are kept by address. */
  readonly trustProxy?: boolean;
  /** Called for each request that a proxy has plainly passed on, and whose address is not believed. */
  readonly onUntrustedProxy?: () => void;
}

export interface Visitor {
  /** The origin in the visitor's address bar. */
  readonly origin: URL;
  readonly sourceIp: string;
}

const HOST = /^(?:[\w.-]{1,253}|\[[\da-f:.]{2,45}\])(?::\d{1,5})?$/i;

function list(request: IncomingMessage, header: string): string[] {
  return String(request.headers[header] ?? '')
    .split(',')
    .map((item) => item.trim());
}

/** As the proxy nearest to the visitor saw it, from RFC 7239's header or its older equivalent. */
function forwarded(request: IncomingMessage, field: 'host' | 'proto'): string | undefined {
  const [nearest = ''] = list(request, 'forwarded');
  const standard = new RegExp(`(?:^|;)\\s*${field}="?([^";]*)`, 'i').exec(nearest)?.[1];
  return standard || list(request, `x-forwarded-${field}`)[0];
}

function isHost(text: string | undefined): text is string {
  return text !== undefined && HOST.test(text) && URL.canParse(`http://${text}`);
}

/** These headers are the visitor's own text, and decide nothing but the answer to that same visitor. */
function originOf(request: IncomingMessage): URL | null {
  const host = [forwarded(request, 'host'), request.headers.host].find(isHost);
  if (!host) return null;
  // A bare TLS tunnel adds no header, but the page behind it names itself when it fetches.
  const secure =
    /^(?:https|wss)$/i.test(forwarded(request, 'proto') ?? '') ||
    request.headers.referer?.startsWith(`https://${host}/`);
  return new URL(`${secure ? 'https' : 'http'}://${host}`);
}

/** Empty where the peer may stand for many people. */
function sourceIpOf(request: IncomingMessage, { trustProxy, onUntrustedProxy }: ProxySettings): string {
  // The last entry is the one that our proxy added. The others came from the visitor.
  const claimed = list(request, 'x-forwarded-for').at(-1) ?? '';
  const isTrusted = trustProxy && isIP(claimed);
  const address = (isTrusted ? claimed : (request.socket.remoteAddress ?? '')).replace(
    /^::ffff:(?=\d+\.)/i,
    '',
  );
  if (isTrusted || !isPrivateAddress(address)) return address;
  if (claimed && !trustProxy) onUntrustedProxy?.();
  return '';
}

/** Null for a request that names no valid host. */
export function visitorOf(request: IncomingMessage, proxy: ProxySettings): Visitor | null {
  const origin = proxy.publicUrl ? new URL(proxy.publicUrl) : originOf(request);
  return origin && { origin, sourceIp: sourceIpOf(request, proxy) };
}
