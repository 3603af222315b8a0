import { connect as tcpConnect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { Sender } from 'ws';
import { frameSizes } from '../../../infra/local/frame-sizes.ts';
import { connect, gate, handshake, standIns } from './harness.ts';

const KB = 1024;
const GONE = { name: 'GoneException', $metadata: { httpStatusCode: 410 } };
const on = (route, run) => (event) => (event.requestContext.routeKey === route ? run(event) : undefined);

describe('events', () => {
  test('a socket gives $connect, $default for any text, and $disconnect, with headers on the first only', async () => {
    const server = await standIns();
    const socket = await connect(server.socketUrl, { origin: 'http://page.test' });
    socket.send('not JSON: é');
    socket.close();
    await expect.poll(() => server.events.length).toBe(3);

    const [opened, message, closed] = server.events;
    const { connectionId, connectedAt } = opened.requestContext;
    const caller = { connectionId, connectedAt, identity: { sourceIp: '' } };
    expect(opened.requestContext).toMatchObject({ ...caller, routeKey: '$connect', eventType: 'CONNECT' });
    expect(opened.headers).toMatchObject({ Origin: 'http://page.test', Host: `127.0.0.1:${server.port}` });
    expect(message.requestContext).toMatchObject({ ...caller, routeKey: '$default', eventType: 'MESSAGE' });
    expect(message.body).toBe('not JSON: é');
    expect(message.headers).toBeUndefined();
    expect(closed.requestContext).toMatchObject({
      ...caller,
      routeKey: '$disconnect',
      eventType: 'DISCONNECT',
    });
  });

  test('a later socket has the later time, though the clock has gone back', async ({ onTestFinished }) => {
    const server = await standIns();
    await connect(server.socketUrl);
    const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() - 3_600_000);
    onTestFinished(() => clock.mockRestore());
    await connect(server.socketUrl);
    const [first, second] = server.events.map(({ requestContext }) => requestContext.connectedAt);
    expect(second).toBeGreaterThan(first);
  });

  test.each([
    [403, () => ({ statusCode: 403 })],
    [502, () => Promise.reject(new Error('broken'))],
  ])(
    'a $connect that fails turns the socket away with %i, and no $disconnect ever follows',
    async (status, socket) => {
      const server = await standIns({ socket });
      await expect(connect(server.socketUrl)).rejects.toThrow(String(status));
      await server.stop();
      const next = await standIns({ data: server.data });
      expect([...server.routed('$disconnect'), ...next.events]).toEqual([]);
    },
  );

  test('a visitor who leaves during $connect still gets a $disconnect', async () => {
    const { opened, open } = gate();
    const server = await standIns({ socket: on('$connect', () => opened) });
    const wire = tcpConnect(server.port, '127.0.0.1');
    wire.write(handshake());
    await expect.poll(() => server.events.length).toBe(1);
    wire.resetAndDestroy();
    await sleep(20);
    open();
    await expect.poll(() => server.routed('$disconnect').length).toBe(1);
  });

  test('frames of one socket run at once, so a later one can finish first', async () => {
    const { opened, open } = gate();
    const finished = [];
    const server = await standIns({
      socket: on('$default', async ({ body }) => {
        if (body === 'slow') await opened;
        finished.push(body);
        open();
      }),
    });
    const socket = await connect(server.socketUrl);
    socket.send('slow');
    socket.send('quick');
    await expect.poll(() => finished).toEqual(['quick', 'slow']);
  });

  test('a flood waits on its own socket, holds up no other, and loses nothing', async () => {
    const { opened, open } = gate();
    const server = await standIns({ socket: ({ body }) => (body === 'flood' ? opened : undefined) });
    const [flooder, player] = [await connect(server.socketUrl), await connect(server.socketUrl)];
    const count = (text) => server.events.filter(({ body }) => body === text).length;
    for (let sent = 0; sent < 1000; sent += 1) flooder.send('flood');
    await expect.poll(() => count('flood')).toBe(4);
    player.send('move');
    await expect.poll(() => count('move')).toBe(1);
    expect(count('flood')).toBe(4);
    open();
    await expect.poll(() => count('flood')).toBe(1000);
  });

  test.each([
    ['throws', () => Promise.reject(new Error('a secret'))],
    ['times out', () => new Promise(() => {})],
  ])('a handler that %s brings the gateway’s own frame, which has no type', async (_, fail) => {
    const server = await standIns({ socket: on('$default', fail), limits: { handlerTimeoutMs: 50 } });
    const socket = await connect(server.socketUrl);
    socket.send('{}');
    await expect
      .poll(() => socket.received.map((text) => JSON.parse(text)))
      .toEqual([
        { message: 'Internal server error', connectionId: server.lastId(), requestId: expect.any(String) },
      ]);
    expect(server.errors).toHaveLength(1);
    expect(socket.readyState).toBe(socket.OPEN);
  });
});

describe('limits', () => {
  function sendFrames(socket, sizes) {
    for (const [index, size] of sizes.entries())
      socket.send('x'.repeat(size), { fin: index === sizes.length - 1 });
  }

  test('a message of 128 KB in frames of 32 KB passes', async () => {
    const server = await standIns();
    sendFrames(await connect(server.socketUrl), Array(4).fill(32 * KB));
    await expect.poll(() => server.routed('$default')[0]?.body.length).toBe(128 * KB);
  });

  test.each([
    ['a frame over 32 KB', 1009, (socket) => sendFrames(socket, [32 * KB + 1])],
    ['a message over 128 KB', 1009, (socket) => sendFrames(socket, [...Array(4).fill(32 * KB), 1])],
    ['a binary frame', 1003, (socket) => socket.send(Buffer.from('{}'))],
    ['text that is not UTF-8', 1007, (socket) => socket.send(Buffer.from([0xff]), { binary: false })],
  ])('%s closes the socket with %i and reaches no handler', async (_, code, send) => {
    const server = await standIns();
    const socket = await connect(server.socketUrl);
    send(socket);
    expect(await socket.closed).toBe(code);
    await expect.poll(() => server.routed('$disconnect').length).toBe(1);
    expect(server.routed('$default')).toEqual([]);
  });

  test('frame sizes are read right however the bytes are cut up', () => {
    const size = fc.oneof(fc.nat(130), fc.integer({ min: 65_530, max: 65_540 }));
    const cuts = fc.array(fc.oneof(fc.integer({ min: 1, max: 5 }), fc.integer({ min: 1, max: 70_000 })));
    const rule = fc.property(fc.array(size, { maxLength: 6 }), cuts, (sizes, lengths) => {
      const frame = (bytes) => Sender.frame(Buffer.alloc(bytes), { fin: true, opcode: 1, mask: true });
      let wire = Buffer.concat(sizes.flatMap(frame));
      const seen = [];
      const feed = frameSizes((bytes) => seen.push(bytes));
      for (const length of [...lengths, wire.length]) {
        feed(wire.subarray(0, length));
        wire = wire.subarray(length);
      }
      expect(seen).toEqual(sizes);
    });
    fc.assert(rule, { seed: 1, numRuns: 200 });
  });

  test('an idle socket is closed with 1001, and pings are not activity', async () => {
    const server = await standIns({ limits: { idleMs: 100 } });
    const socket = await connect(server.socketUrl);
    const pinging = setInterval(() => socket.ping(), 10);
    expect(await socket.closed).toBe(1001);
    clearInterval(pinging);
  });

  test('a busy socket outlives the idle limit, and is closed with 1001 at the end of its life', async () => {
    const server = await standIns({ limits: { idleMs: 1000, connectionMs: 1500 } });
    const startMs = Date.now();
    const socket = await connect(server.socketUrl);
    const talking = setInterval(() => socket.send('{}'), 10);
    expect(await socket.closed).toBe(1001);
    clearInterval(talking);
    expect(Date.now() - startMs).toBeGreaterThan(1400);
  });

  test('new sockets past the rate get 429', async () => {
    const server = await standIns({ limits: { connectionsPerSecond: 2 } });
    const results = await Promise.allSettled(Array.from({ length: 8 }, () => connect(server.socketUrl)));
    const outcomes = results.map((result) => (result.status === 'rejected' ? result.reason.message : 'open'));
    expect(new Set(outcomes)).toEqual(new Set(['open', 'Unexpected server response: 429']));
  });

  test('a client that never reads is dropped, not buffered for without end', async () => {
    const server = await standIns();
    (await connect(server.socketUrl)).pause();
    const post = { ConnectionId: server.lastId(), Data: 'x'.repeat(128 * KB) };
    async function postMany() {
      for (let sent = 0; sent < 500; sent += 1) await server.management.postToConnection(post);
    }
    await expect(postMany()).rejects.toMatchObject(GONE);
  });
});

describe('the management API', () => {
  test('it posts to, describes and closes a socket by its URL-encoded id, and then gives 410', async () => {
    const server = await standIns();
    const socket = await connect(server.socketUrl);
    const target = { ConnectionId: server.lastId() };
    expect(encodeURIComponent(target.ConnectionId)).not.toBe(target.ConnectionId);

    await server.management.postToConnection({ ...target, Data: 'hé' });
    expect(await server.management.getConnection(target)).toMatchObject({
      ConnectedAt: new Date(server.events[0].requestContext.connectedAt),
      Identity: { SourceIp: '' },
    });
    await server.management.deleteConnection(target);
    expect(await socket.closed).toBe(1000);
    expect(socket.received).toEqual(['hé']);

    await expect(server.management.postToConnection({ ...target, Data: 'x' })).rejects.toMatchObject(GONE);
    await expect(server.management.getConnection(target)).rejects.toMatchObject(GONE);
    await expect(server.management.deleteConnection(target)).rejects.toMatchObject(GONE);
    await expect.poll(() => server.routed('$disconnect').length).toBe(1);
  });

  test('a post gives 410 until $connect has returned', async () => {
    const { opened, open } = gate();
    const server = await standIns({ socket: () => opened });
    const connecting = connect(server.socketUrl);
    await expect.poll(() => server.events.length).toBe(1);
    const post = () => server.management.postToConnection({ ConnectionId: server.lastId(), Data: 'x' });
    await expect(post()).rejects.toMatchObject(GONE);
    open();
    await connecting;
    await post();
  });

  test('a post of 128 KB arrives whole, and a larger one gives 413 and closes the socket with 1009', async () => {
    const server = await standIns();
    const socket = await connect(server.socketUrl);
    const post = (Data) => server.management.postToConnection({ ConnectionId: server.lastId(), Data });
    const largest = `x${'é'.repeat(64 * KB - 1)}x`;
    await post(largest);
    await expect(post(`${largest}x`)).rejects.toMatchObject({ name: 'PayloadTooLargeException' });
    expect(await socket.closed).toBe(1009);
    expect(socket.received).toEqual([largest]);
  });
});
