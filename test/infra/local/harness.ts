import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { request as httpRequest } from 'node:http';
import { connect as tcpConnect } from 'node:net';
import { ApiGatewayManagementApi } from '@aws-sdk/client-apigatewaymanagementapi';
import { DynamoDB } from '@aws-sdk/client-dynamodb';
import { SQS } from '@aws-sdk/client-sqs';
import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { startStandIns } from '../../../infra/local/stand-ins.ts';
import { tempFolder } from '../../support/scratch.ts';

export const SCRIPT = 'console.log("a hashed script");\n'.repeat(100);

const SITE = {
  id: 'build-1',
  files: new Map([
    ['/index.html', Buffer.from('<!doctype html>')],
    ['/icon.svg', Buffer.from('<svg/>')],
    ['/assets/main-ABCD1234.js', Buffer.from(SCRIPT)],
  ]),
};

/** The stand-ins around handlers of the test's own, with every event kept, until the test ends. */
export async function standIns({ socket, wake, http, data = tempFolder(), ...options }: any = {}) {
  const events = [];
  const errors = [];
  const recorded = (handler, fallback) => async (event) => {
    events.push(event);
    return (await handler?.(event)) ?? fallback;
  };
  const server = await startStandIns(
    { data, onError: (error) => errors.push(error), ...options },
    async () => ({
      site: SITE,
      handlers: {
        socket: recorded(socket, { statusCode: 200 }),
        wake: recorded(wake, { batchItemFailures: [] }),
        http: recorded(http, { statusCode: 200 }),
      },
    }),
  );
  onTestFinished(server.stop);

  const { credentials, region, dynamodbEndpoint, sqsEndpoint } = server.clients;
  const config = { credentials, region, maxAttempts: 1 };
  const routed = (key) => events.filter((event) => event.requestContext?.routeKey === key);
  return {
    ...server,
    data,
    events,
    errors,
    routed,
    lastId: () => routed('$connect').at(-1).requestContext.connectionId,
    dynamodb: new DynamoDB({ ...config, endpoint: dynamodbEndpoint }),
    sqs: new SQS({ ...config, endpoint: sqsEndpoint }),
    management: new ApiGatewayManagementApi({ ...config, endpoint: server.environment.CALLBACK_URL }),
  };
}

export async function connect(url, options = {}) {
  const socket = new WebSocket(url, options);
  const received: string[] = [];
  socket.on('message', (data) => received.push(data.toString()));
  const closed = new Promise<number>((resolve) => socket.on('close', resolve));
  await once(socket, 'open');
  socket.on('error', () => {});
  return Object.assign(socket, { received, closed });
}

/** A promise that the test resolves when it chooses. */
export function gate() {
  let open: (value?: unknown) => void;
  const opened = new Promise((resolve) => {
    open = resolve;
  });
  return { opened, open };
}

/** Unlike `fetch`, it sends any Host and path, and leaves the body as it came. */
export async function ask(server, path, { body = undefined, ...options }: any = {}) {
  const request = httpRequest(server.url, { path, agent: false, ...options }).end(body);
  const [response] = await once(request, 'response');
  const bytes = Buffer.concat(await response.toArray());
  return { status: response.statusCode, headers: response.headers, bytes, text: bytes.toString() };
}

/** Writes raw bytes, hangs up, and resolves to whatever came back. */
export function sendRaw(url, bytes): Promise<string> {
  return new Promise((resolve) => {
    let reply = '';
    tcpConnect(Number(new URL(url).port), '127.0.0.1')
      .end(bytes)
      .on('data', (chunk) => {
        reply += chunk;
      })
      .on('error', () => {})
      .on('close', () => resolve(reply));
  });
}

export function handshake(path = '/socket', host = '127.0.0.1') {
  return [
    `GET ${path} HTTP/1.1`,
    `Host: ${host}`,
    'Connection: Upgrade',
    'Upgrade: websocket',
    'Sec-WebSocket-Version: 13',
    `Sec-WebSocket-Key: ${Buffer.alloc(16).toString('base64')}`,
    '\r\n',
  ].join('\r\n');
}

const TOKEN = 'a-token-that-is-long-enough';

/** Against the real handlers: opens a room, or rejoins the one given, and resolves to the view frame. */
export async function enter(socket, room?: string) {
  const destination = room ? { action: 'join', room } : { action: 'create', game: 'secret-hitler' };
  socket.send(JSON.stringify({ ...destination, id: randomUUID(), token: TOKEN, name: 'Ana' }));
  const [data] = await once(socket, 'message');
  return JSON.parse(data.toString());
}
