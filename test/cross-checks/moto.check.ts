import { CreateTableCommand, DynamoDBClient, ListTablesCommand } from '@aws-sdk/client-dynamodb';
import { afterAll, beforeAll, vi } from 'vitest';
import { dynamoTable } from '../../lambdas/aws/table.ts';
import { openTemplate } from '../infra/cloud/template.ts';
import { loopback } from '../lambdas/aws/clients.ts';
import { describeTable } from '../lambdas/aws/table-contract.ts';
import { type Child, spawnChild } from '../support/server.ts';
import { ASSEMBLY, describeWithTools, freePorts, PYTHON, SEALED } from './tools.ts';

describeWithTools('moto', () => {
  let client: DynamoDBClient;
  let moto: Child;

  beforeAll(async () => {
    const [port] = await freePorts(1);
    moto = spawnChild(PYTHON, ['-m', 'moto.server', '--host', '127.0.0.1', '--port', String(port)], {
      env: SEALED,
    });
    client = new DynamoDBClient(loopback(port));
    await vi.waitFor(() => client.send(new ListTablesCommand()), { timeout: 180_000, interval: 500 });
    const table = openTemplate(ASSEMBLY, 'Backroom-production').one('Table');
    await client.send(new CreateTableCommand({ ...table, TableName: 'backroom' }));
  });

  afterAll(async () => {
    client.destroy();
    await moto.kill();
  });

  // moto's conditional updates are not atomic, so it has no opinion on races.
  describeTable('the DynamoDB adapter, on the template’s table', () => dynamoTable(client, 'backroom'), {
    races: false,
  });
});
