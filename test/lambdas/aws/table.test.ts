import { once } from 'node:events';
import { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import dynalite from 'dynalite';
import { beforeAll } from 'vitest';
import { ensureTable, TABLE_NAME } from '../../../infra/local/table.ts';
import { memoryTable } from '../../../infra/memory/table.ts';
import { dynamoTable } from '../../../lambdas/aws/table.ts';
import { loopback } from './clients.ts';
import { describeTable } from './table-contract.ts';

let client: DynamoDBClient;

beforeAll(async () => {
  const server = dynalite({ createTableMs: 0 }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  client = new DynamoDBClient(loopback(server.address().port));
  await ensureTable(client);
  return async () => {
    client.destroy();
    await new Promise((resolve) => server.close(resolve));
  };
});

describeTable('the table in memory', memoryTable);
describeTable('the DynamoDB adapter on dynalite', () => dynamoTable(client, TABLE_NAME));
