import {
  ApiGatewayManagementApiClient,
  ForbiddenException,
  GoneException,
  LimitExceededException,
  PostToConnectionCommand,
} from '@aws-sdk/client-apigatewaymanagementapi';
import {
  ConditionalCheckFailedException,
  DynamoDBClient,
  GetItemCommand,
  ProvisionedThroughputExceededException,
  QueryCommand,
} from '@aws-sdk/client-dynamodb';
import { RequestThrottled, SendMessageCommand, SQSClient } from '@aws-sdk/client-sqs';
import { mockClient } from 'aws-sdk-client-mock';
import { describe, expect, test } from 'vitest';
import { managedGateway } from '../../../lambdas/aws/gateway.ts';
import { sqsQueue } from '../../../lambdas/aws/queue.ts';
import { dynamoTable } from '../../../lambdas/aws/table.ts';
import { hitlerGame, waitingRoom, writesRoom } from '../../support/scenes.ts';
import { loopback } from './clients.ts';

const KEY = { pk: 'room#1', sk: '-' };
const status = (httpStatusCode) => ({ message: 'From AWS', $metadata: { httpStatusCode } });
const nameless = (httpStatusCode) => Object.assign(new Error('Unknown'), status(httpStatusCode));
const inputs = (mock, command) => mock.commandCalls(command).map(({ args }) => args[0].input);

function mocked(Client, adapt) {
  const client = new Client(loopback());
  return { mock: mockClient(client), port: adapt(client) };
}

const dynamodb = () => mocked(DynamoDBClient, (client) => dynamoTable(client, 'backroom'));
const gateway = () => mocked(ApiGatewayManagementApiClient, managedGateway);
const sqs = () => mocked(SQSClient, (client) => sqsQueue(client, 'queue-url'));

describe('DynamoDB', () => {
  test('a failed condition is a value', async () => {
    const { mock, port } = dynamodb();
    mock.rejects(new ConditionalCheckFailedException(status(400)));
    const condition = [{ name: 'version', is: '=', value: 1 }];
    expect(await port.put(KEY, {}, condition)).toBe(false);
    expect(await port.update(KEY, { add: { version: 1 } }, condition)).toBeNull();
  });

  test.each([new ProvisionedThroughputExceededException(status(400)), nameless(500)])(
    '%s is never taken for a conflict, or for an item that is not there',
    async (error) => {
      const { mock, port } = dynamodb();
      mock.rejects(error);
      await expect(port.get(KEY)).rejects.toBe(error);
      await expect(port.put(KEY, {})).rejects.toBe(error);
      await expect(port.update(KEY, { add: { count: 1 } })).rejects.toBe(error);
      await expect(port.delete(KEY)).rejects.toBe(error);
      await expect(port.query({ partition: 'talk', limit: 1 })).rejects.toBe(error);
    },
  );

  test('reads are consistent, but for the index, which would refuse that', async () => {
    const { mock, port } = dynamodb();
    mock.resolves({});
    await port.get(KEY);
    await port.query({ partition: 'talk', limit: 1 });
    await port.query({ partition: 'lobby', limit: 1, index: true });
    const reads = [...inputs(mock, GetItemCommand), ...inputs(mock, QueryCommand)];
    expect(reads.map(({ ConsistentRead }) => ConsistentRead)).toEqual([true, true, false]);
  });

  test('a query follows short and empty pages, and asks only for what it still lacks', async () => {
    const { mock, port } = dynamodb();
    const item = (sk) => ({ sk: { S: sk } });
    mock
      .on(QueryCommand)
      .resolvesOnce({ Items: [item('a')], LastEvaluatedKey: item('a') })
      .resolvesOnce({ Items: [], LastEvaluatedKey: item('b') })
      .resolvesOnce({ Items: [item('c'), item('d')], LastEvaluatedKey: item('d') });
    expect(await port.query({ partition: 'talk', limit: 3 })).toEqual([
      { sk: 'a' },
      { sk: 'c' },
      { sk: 'd' },
    ]);
    expect(inputs(mock, QueryCommand).map((input) => [input.Limit, input.ExclusiveStartKey])).toEqual([
      [3, undefined],
      [2, item('a')],
      [2, item('b')],
    ]);
  });

  test('a write that the SDK repeats, its reply being lost, does not conflict with itself', async () => {
    const { world, people, host } = await waitingRoom(2);
    world.intercept = async (call, proceed) => {
      if (writesRoom(call)) await proceed();
      return proceed();
    };
    await people[1].disconnect();
    expect(host.view.players[1].online).toBe(false);
  });
});

describe('the management API', () => {
  test('is sent the frame as UTF-8', async () => {
    const { mock, port } = gateway();
    mock.resolves({});
    expect([await port.post('a=', '李雷'), await port.isOpen('a=')]).toEqual(['sent', true]);
    expect(inputs(mock, PostToConnectionCommand)).toEqual([
      { ConnectionId: 'a=', Data: Buffer.from('李雷') },
    ]);
  });

  test.each([new GoneException(status(410)), nameless(410)])('a 410 is a gone socket: %s', async (error) => {
    const { mock, port } = gateway();
    mock.rejects(error);
    expect(await port.post('a', '{}')).toBe('gone');
    expect(await port.isOpen('a')).toBe(false);
    await expect(port.close('a')).resolves.toBeUndefined();
  });

  test.each([
    new LimitExceededException(status(429)),
    new ForbiddenException(status(403)),
    nameless(429),
    new Error('Timed out'),
  ])('%s is not, and marks nobody offline', async (error) => {
    const { mock, port } = gateway();
    mock.rejects(error);
    await expect(port.post('a', '{}')).rejects.toBe(error);

    const { world, people, host } = await waitingRoom(2);
    world.intercept = ({ op, target, args }, proceed) =>
      target === people[1].socket.id ? port[op](...args) : proceed();
    await host.take('addBot');
    await world.advance(300_000);
    expect(host.view.players[1].online).toBe(true);
  });
});

describe('SQS', () => {
  test('is sent the wake-up with its delay', async () => {
    const { mock, port } = sqs();
    mock.resolves({});
    await port.send('{}', 900);
    expect(inputs(mock, SendMessageCommand)).toEqual([
      { QueueUrl: 'queue-url', MessageBody: '{}', DelaySeconds: 900 },
    ]);
  });

  test('throttled, keeps a deadline from being stored that nothing would wake', async () => {
    const { mock, port } = sqs();
    mock.rejects(new RequestThrottled(status(400)));
    const { world, host, room } = await hitlerGame();
    world.intercept = ({ op, args }, proceed) => (op === 'send' ? port.send(...args) : proceed());
    const answer = await host.command({ type: 'setOption', option: 'clock', value: 'brisk' });
    expect(answer.code).toBe('rate-limited');
    expect((await world.stored(room)).phase.timers).toEqual([]);
  });
});
