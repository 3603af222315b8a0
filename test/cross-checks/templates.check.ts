import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { App } from 'aws-cdk-lib';
import { AwsSolutionsChecks } from 'cdk-nag';
import { expect, test } from 'vitest';
import { buildArtifacts } from '../../infra/build/artifacts.ts';
import { addStage } from '../../infra/cloud/stage.ts';
import { readStage } from '../../infra/stage.ts';
import { CDK_JSON, TRIAL } from '../infra/cloud/template.ts';
import { builtClient, tempFolder } from '../support/scratch.ts';
import { SUPPRESSIONS } from './suppressions.ts';
import { describeWithTools, finished, PYTHON, SEALED } from './tools.ts';

/** The CDK gives every function a DependsOn for its role, which this rule finds redundant. */
const IGNORED = ['--ignore-checks', 'W3005'];

const app = new App({ outdir: tempFolder(), context: CDK_JSON.context });
const artifacts = await buildArtifacts(tempFolder(), builtClient);
for (const stage of [{}, TRIAL]) addStage(app, readStage(stage), artifacts);
const { stacks } = app.synth();

test('cdk-nag finds nothing that has no reason beside it, and every reason is still needed', () => {
  const { violations } = new AwsSolutionsChecks(app).validateScope(app);
  const findings = violations.flatMap(({ ruleName, violatingResources }) =>
    violatingResources.map(({ constructPath }) => ({
      rule: ruleName.replace('AwsSolutions-', ''),
      path: constructPath,
    })),
  );
  const covers = (suppression, { rule, path }) => suppression.rule.test(rule) && suppression.path.test(path);
  expect(findings.filter((finding) => !SUPPRESSIONS.some((each) => covers(each, finding)))).toEqual([]);
  expect(SUPPRESSIONS.filter((each) => !findings.some((finding) => covers(each, finding)))).toEqual([]);
});

describeWithTools('cfn-lint', () => {
  const lint = (...args) =>
    finished(
      PYTHON,
      ['-c', 'from cfnlint.runner import main; main()', '--format', 'parseable', ...IGNORED, ...args],
      {
        env: SEALED,
      },
    );

  test('is clean on the site and the guard, with every setting off and on', async () => {
    const paths = stacks.map(({ templateFullPath }) => templateFullPath);
    expect(paths).toHaveLength(4);
    expect(await lint('--regions', 'us-east-1,eu-west-1', '--template', ...paths)).toMatchObject({
      status: 0,
      stdout: '',
    });
  });

  test('is not clean on a template with a mistake in it', async () => {
    const path = join(tempFolder(), 'broken.json');
    writeFileSync(
      path,
      readFileSync(stacks[0].templateFullPath, 'utf8').replace('"BillingMode"', '"Billing"'),
    );
    expect((await lint('--template', path)).stdout).toContain('E3002');
  });
});
