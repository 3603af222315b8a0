import { readFileSync } from 'node:fs';
import { request as httpRequest } from 'node:http';
import { createServer, get } from 'node:https';
import { createRequire } from 'node:module';
import { connect as tcpConnect } from 'node:net';
import { pipeline } from 'node:stream';
import { json } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { close, listen } from '../../../infra/local/http.ts';
import { describeBrowser, launchBrowser } from '../../support/browser.ts';
import { startServer } from '../../support/server.ts';
import { connect, enter } from './harness.ts';

// Node cannot make a certificate, and dynalite ships a self-signed one.
const pem = (name) => readFileSync(createRequire(import.meta.url).resolve(`dynalite/ssl/server-${name}.pem`));
const UNVERIFIED = { rejectUnauthorized: false };
const INNER = 'backroom.internal';

const PROXIES = {
  'keeps Host': () => ({ 'x-forwarded-proto': 'https' }),
  'sends X-Forwarded-Host': (host) => ({
    host: INNER,
    'x-forwarded-host': host,
    'x-forwarded-proto': 'https',
  }),
  'sends Forwarded': (host) => ({ host: INNER, forwarded: `for=127.0.0.1;proto=https;host="${host}"` }),
};

/** Backroom behind an https reverse proxy that adds `rewrite(host)` to each request's headers. */
async function behindProxy(rewrite, optionsFor = (_origin) => ({})) {
  const proxy = createServer({ key: pem('key'), cert: pem('crt') });
  const origin = `https://127.0.0.1:${await listen(proxy, 0, '127.0.0.1')}`;
  const server = await startServer(optionsFor(origin));
  onTestFinished(async () => {
    await server.stop();
    await close(proxy);
  });

  const headersOf = ({ headers }) => ({ ...headers, ...rewrite(headers.host) });
  proxy.on('request', (request, response) => {
    const inward = httpRequest(server.url + request.url, { headers: headersOf(request) }, (reply) =>
      reply.pipe(response.writeHead(reply.statusCode, reply.headers)),
    );
    inward.on('error', () => response.destroy()).end();
  });
  proxy.on('upgrade', (request, outer) => {
    const lines = Object.entries(headersOf(request)).map(([name, value]) => `${name}: ${value}\r\n`);
    const inner = tcpConnect(server.port, '127.0.0.1');
    inner.write(`GET ${request.url} HTTP/1.1\r\n${lines.join('')}\r\n`);
    pipeline(outer, inner, outer, () => {});
  });
  return origin;
}

async function expectPlayable(origin) {
  const reply: any = await new Promise((resolve) => get(`${origin}/config.json`, UNVERIFIED, resolve));
  const { socket }: any = await json(reply);
  expect(socket).toBe(`${origin.replace('https', 'wss')}/socket`);
  expect(await enter(await connect(socket, { ...UNVERIFIED, origin }))).toMatchObject({ type: 'view' });
  await expect(connect(socket, { ...UNVERIFIED, origin: 'https://elsewhere.test' })).rejects.toThrow('403');
}

describe('our own page can play, and another site’s cannot,', () => {
  test.each(Object.entries(PROXIES))('behind a proxy that %s', async (_, rewrite) => {
    await expectPlayable(await behindProxy(rewrite));
  });

  test('behind a proxy that hides the host, given --public-url', async () => {
    await expectPlayable(
      await behindProxy(
        () => ({ host: INNER }),
        (publicUrl) => ({ publicUrl }),
      ),
    );
  });
});

describeBrowser('a browser behind a bare https tunnel', () => {
  test('loads the client and reaches the socket, while the policy blocks an inline script', async () => {
    const origin = await behindProxy(() => ({}));
    const browser = await launchBrowser();
    onTestFinished(() => browser.close());
    // A service worker would not be excused the self-signed certificate.
    const page = await browser.newPage({ ignoreHTTPSErrors: true, serviceWorkers: 'block' });
    const errors = [];
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await page.goto(origin);
    await page.getByRole('button').first().waitFor();

    const opened = await page.evaluate(async () => {
      const socket = new WebSocket((await (await fetch('/config.json')).json()).socket);
      return new Promise((resolve) => {
        socket.onopen = socket.onerror = (event) => resolve(event.type);
      });
    });
    expect([opened, errors]).toEqual(['open', []]);
    await expect(page.addScriptTag({ content: 'document.title = "injected"' })).rejects.toThrow(
      /Content Security Policy/,
    );
  });
});
