import type { VNode } from 'preact';
import { findOffer } from '../../shared/offers.ts';
import { text } from '../text/shell.ts';
import { Sentence } from '../ui/Sentence.tsx';
import { hostName, OfferButton } from './offers.tsx';
import type { SlottedProps } from './slots.ts';

/** What can follow a game. */
export function Over({ session, view, afterwards }: SlottedProps): VNode {
  const t = text.value.over;
  const theme = view.options.theme === 'neutral' ? '/neutral' : '';
  return (
    <div class="rematch row fill">
      {afterwards}
      <OfferButton session={session} type="start" look="primary" caption={t.rematch} />
      <OfferButton session={session} type="reopen" caption={t.reopen} />
      {!view.quick && !findOffer(view.offers, 'reopen') && (
        <p class="hint">
          <Sentence>{t.waitForHost(hostName(view))}</Sentence>
        </p>
      )}
      {view.record && (
        <a class="button" href={`#/replay/${view.record}${theme}`} target="_blank" rel="noopener">
          {t.replay}
        </a>
      )}
    </div>
  );
}
