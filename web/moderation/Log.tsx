import type { VNode } from 'preact';
import type { LoggedAction } from '../../shared/protocol/moderation.ts';
import { Card } from '../app/page/parts.tsx';
import { text as page } from '../app/page/text/catalogue.ts';
import { isolate } from '../text/grammar.ts';
import { nameValue } from '../text/shell.ts';
import { Sentence } from '../ui/Sentence.tsx';
import { SWITCHES } from './Tools.tsx';
import { text } from './text/catalogue.ts';

const LOGGED = ['mute', 'ban', 'resolve', 'closeRoom'] as const;

/** The log has it as `name=true`. */
function describeSwitch(subject: string): string {
  const [name, value = ''] = subject.split('=');
  const known = SWITCHES.find((each) => each === name);
  return known ? `${text.value.switches[known].label}: ${nameValue(value)}` : text.value.log.switch(subject);
}

export function describe({ action, subject, hours = 0, longerStood }: LoggedAction): string {
  const t = text.value.log;
  if (action === 'switch') return describeSwitch(subject);
  const known = LOGGED.find((logged) => logged === action);
  const done = known ? t[known](isolate(subject), hours) : `${action} ${isolate(subject)}`;
  return longerStood ? t.longerStood(done) : done;
}

export function LogEntries({ log }: { readonly log: readonly LoggedAction[] }): VNode {
  return (
    <ol class="rows">
      {log.map((entry, index) => (
        <li key={index}>
          <div class="grow">
            <p>
              <Sentence>{describe(entry)}</Sentence>
            </p>
            <p class="hint">
              {page.value.when(entry.atMs)}
              {entry.by && (
                <>
                  {' · '}
                  <Sentence>{text.value.log.by(isolate(entry.by))}</Sentence>
                </>
              )}
            </p>
          </div>
        </li>
      ))}
    </ol>
  );
}

export function Log({ log, pager }: { readonly log: readonly LoggedAction[]; readonly pager: VNode }): VNode {
  const t = text.value.log;
  return (
    <Card title={t.title}>
      {log.length === 0 && <p class="hint">{t.none}</p>}
      <LogEntries log={log} />
      {pager}
    </Card>
  );
}
