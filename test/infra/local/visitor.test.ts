import { renderUnicodeCompact } from 'uqr';
import { describe, expect, test } from 'vitest';
import { banner } from '../../../cli/banner.ts';
import { addressesOf } from '../../../infra/local/addresses.ts';
import { visitorOf } from '../../../infra/local/visitor.ts';
import { ask, connect, standIns } from './harness.ts';

const config = async (server, headers) => JSON.parse((await ask(server, '/config.json', { headers })).text);

test.each([
  [{ host: '192.168.1.7:3000' }, 'ws://192.168.1.7:3000'],
  [{ host: '[::1]:3000' }, 'ws://[::1]:3000'],
  [{ host: 'Games.test:443', 'x-forwarded-proto': 'https' }, 'wss://games.test'],
  [
    { host: 'inner', 'x-forwarded-proto': 'https, http', 'x-forwarded-host': 'a.test:8443, b' },
    'wss://a.test:8443',
  ],
  [{ host: 'inner', forwarded: 'for=192.0.2.1;Proto=https;host="a.test:8443", host=b' }, 'wss://a.test:8443'],
  [{ host: 'games.test', referer: 'https://games.test/ABCD' }, 'wss://games.test'],
  [{ host: 'games.test', referer: 'https://games.test.other.test/' }, 'ws://games.test'],
  [
    { host: 'inner', 'x-forwarded-host': 'a.test/"><script>', 'x-forwarded-proto': 'javascript' },
    'ws://inner',
  ],
  [{ host: 'inner', 'x-forwarded-host': 'user@a.test' }, 'ws://inner'],
  [{ host: 'inner', forwarded: 'host=a.test:99999' }, 'ws://inner'],
])('asked with %j, the socket is at %s, and the handler is told that host', async (headers, origin) => {
  const server = await standIns();
  expect(await config(server, headers)).toEqual({ socket: `${origin}/socket`, build: 'build-1' });
  await connect(server.socketUrl, { headers });
  expect(server.events[0].headers.Host).toBe(new URL(origin).host);
});

test('a Host that is no host is refused', async () => {
  expect((await ask(await standIns(), '/config.json', { headers: { host: 'a"b' } })).status).toBe(400);
});

test('a public address outranks the headers, and a page that was opened directly may use it too', async () => {
  const server = await standIns({ publicUrl: 'https://games.test' });
  expect((await config(server, { 'x-forwarded-host': 'other.test' })).socket).toBe('wss://games.test/socket');
  expect((await ask(server, '/')).headers['content-security-policy']).toContain(
    "connect-src 'self' wss://games.test ",
  );
  expect(server.environment.ALLOWED_ORIGINS.split(',')).toEqual([
    'https://games.test',
    server.url,
    `http://localhost:${server.port}`,
  ]);
});

test.each([
  [false, '192.0.2.1', ''],
  [true, '192.168.1.7', '192.168.1.7'],
  [true, '192.0.2.66, 192.0.2.1', '192.0.2.1'],
  [true, '::ffff:192.0.2.1', '192.0.2.1'],
  [true, '2001:db8::1', '2001:db8::1'],
  [true, 'not an address', ''],
])('with trust %s, X-Forwarded-For "%s" makes the source "%s"', async (trustProxy, claimed, sourceIp) => {
  const server = await standIns({ trustProxy });
  const headers = { 'x-forwarded-for': claimed };
  await connect(server.socketUrl, { headers });
  await ask(server, '/api/watch/a', { headers });
  expect(server.events).toMatchObject([
    { requestContext: { identity: { sourceIp } } },
    { requestContext: { http: { sourceIp } } },
  ]);
});

test('a private peer stands for nobody, a public one for itself, and a proxy that is not trusted is reported', () => {
  let reported = 0;
  const sourceOf = (remoteAddress, headers = {}) =>
    visitorOf(
      { socket: { remoteAddress }, headers: { host: 'a.test', ...headers } },
      { onUntrustedProxy: () => reported++ },
    ).sourceIp;
  for (const peer of [
    '127.0.0.1',
    '::1',
    '::ffff:10.1.2.3',
    '172.17.0.1',
    '192.168.1.7',
    'fd00::1',
    '100.64.0.1',
  ])
    expect(sourceOf(peer)).toBe('');
  expect([sourceOf('::ffff:198.51.100.7'), sourceOf('2001:db8::1'), reported]).toEqual([
    '198.51.100.7',
    '2001:db8::1',
    0,
  ]);
  sourceOf('127.0.0.1', { 'x-forwarded-for': '198.51.100.7' });
  expect(reported).toBe(1);
});

describe('the addresses that are printed', () => {
  const v4 = (address, internal = false) => ({ family: 'IPv4', address, internal });
  const interfaces = () => ({
    lo: [v4('127.0.0.1', true)],
    docker0: [v4('172.17.0.1')],
    eth1: [v4('169.254.3.4')],
    wlan0: [{ family: 'IPv6', address: 'fe80::1', internal: false }, v4('192.168.1.7')],
  });
  const printed = (bound, more = {}) =>
    banner({ ...addressesOf(bound, 3000, interfaces), data: '/d', ...more }, false);
  const qr = (url) => renderUnicodeCompact(url, { border: 2 });

  test('on every interface: each network address, and a QR code of the likeliest', () => {
    const text = printed('0.0.0.0');
    expect(text.match(/http:\S+/g)).toEqual([
      'http://127.0.0.1:3000',
      'http://192.168.1.7:3000',
      'http://172.17.0.1:3000',
    ]);
    expect(text).toContain(qr('http://192.168.1.7:3000'));
  });

  test('on loopback: no QR code, but how to let phones in', () => {
    expect(printed('::1')).toMatch(
      /^Backroom is running at http:\/\/\[::1\]:3000\nFor phones.*--host 0\.0\.0\.0\nBans.*\nGames/,
    );
  });

  test('with a public address: a QR code of that', () => {
    expect(printed('0.0.0.0', { publicUrl: 'https://games.test' })).toContain(qr('https://games.test'));
  });
});
