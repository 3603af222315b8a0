import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ReportView } from '../../shared/protocol/moderation.ts';
import { Select } from '../app/page/parts.tsx';
import { text as page } from '../app/page/text/catalogue.ts';
import { gameCardOf } from '../text/game-card.ts';
import { isolate } from '../text/grammar.ts';
import { lookUp, text as shell } from '../text/shell.ts';
import { Button } from '../ui/Button.tsx';
import { Confirm } from '../ui/Confirm.tsx';
import { Sentence } from '../ui/Sentence.tsx';
import type { Acting } from './act.ts';
import { text } from './text/catalogue.ts';

const DAY_HOURS = 24;
const SPANS_HOURS = [1, ...[1, 7, 30, 365].map((days) => days * DAY_HOURS)];

function Transcript({ report: { lines, accused } }: { readonly report: ReportView }): VNode {
  const t = text.value.reports;
  if (lines.length === 0) return <p class="hint">{t.noChat}</p>;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <ol class="transcript" aria-label={t.chat} tabIndex={0}>
      {lines.map((line) => (
        <li key={line.id} class={line.from === accused.id ? 'accused' : undefined}>
          <b>
            <bdi>{line.name}</bdi>
          </b>{' '}
          {line.from === accused.id && <span class="unseen">{t.accused}</span>}
          {line.to && (
            <span class="tag">
              <Sentence>{shell.value.talk.whispered(isolate(line.to.name))}</Sentence>
            </span>
          )}{' '}
          <bdi>{line.text}</bdi>
        </li>
      ))}
    </ol>
  );
}

export function ReportCard({ report, act }: Acting & { readonly report: ReportView }): VNode {
  const { reports: t, reasons, rooms } = text.value;
  const [hours, setHours] = useState(DAY_HOURS);
  return (
    <article class="card stack" aria-label={report.accused.name}>
      <div>
        <h3 class="row">
          <bdi>{report.accused.name}</bdi>
          <span class="tag">{lookUp(reasons, report.reason) ?? report.reason}</span>
        </h3>
        <p class="hint">
          <Sentence>{t.by(isolate(report.reporter))}</Sentence> · {gameCardOf(report.game).title} ·{' '}
          {page.value.when(report.atMs)}
        </p>
      </div>
      {report.text && <blockquote dir="auto">{report.text}</blockquote>}
      {report.withheld && <p class="hint">{t.withheld}</p>}
      <Transcript report={report} />
      <div class="row fill sentencing">
        <Select
          label={t.length}
          value={String(hours)}
          choices={SPANS_HOURS.map((span) => [String(span), t.span(span)])}
          onPick={(picked) => setHours(Number(picked))}
        />
        <Button onPress={() => act({ action: 'mute', report: report.id, hours })}>{t.mute}</Button>
        <Button look="danger" onPress={() => act({ action: 'ban', report: report.id, hours })}>
          {t.ban}
        </Button>
      </div>
      <div class="row fill">
        <Confirm
          caption={rooms.close}
          warning={rooms.warning}
          onPress={() => act({ action: 'closeRoom', room: report.room })}
        />
        <Button look="primary" onPress={() => act({ action: 'resolve', report: report.id })}>
          {t.resolve}
        </Button>
      </div>
    </article>
  );
}
