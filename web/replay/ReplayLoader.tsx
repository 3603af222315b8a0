import type { VNode } from 'preact';
import { useCallback, useMemo } from 'preact/hooks';
import type { UncheckedRecord } from '../../shared/records/record.ts';
import type { Fault } from '../../shared/records/verdict.ts';
import { clip } from '../../shared/schema-issues.ts';
import { cleanLine } from '../../shared/text.ts';
import { useLazy } from '../app/lazy.tsx';
import { type GameId, isGameId } from '../games/registry.ts';
import { gameCardOf } from '../text/game-card.ts';
import { Button } from '../ui/Button.tsx';
import { Interlude } from '../ui/Interlude.tsx';
import { MOST_MOVES, reelOf } from './reel.ts';
import { replayLoaderOf } from './registry.ts';
import { text } from './text/catalogue.ts';
import { Viewer } from './Viewer.tsx';

interface Props {
  readonly record: UncheckedRecord;
  readonly fault?: Fault;
  readonly theme?: string;
  readonly link?: string;
  readonly onBack?: () => void;
}

function Unplayable({ reason, onBack }: Pick<Props, 'onBack'> & { readonly reason: string }): VNode {
  const t = text.value;
  return (
    <Interlude title={t.flaws.unplayable} detail={cleanLine(reason)}>
      <Button onPress={onBack ?? (() => location.assign('#/'))}>{onBack ? t.back : t.home}</Button>
    </Interlude>
  );
}

function Known({ id, record, fault, theme = 'classic', link, onBack }: Props & { id: GameId }): VNode {
  const load = useCallback(async () => {
    const module = await replayLoaderOf(id)();
    await module.applyTheme?.(theme);
    return module;
  }, [id, theme]);
  const [module, placeholder] = useLazy(load);
  const reel = useMemo(() => module && reelOf(module.replay, record, fault), [module, record, fault]);
  if (!reel) return placeholder;
  if (reel.states.length === 0 && 'error' in reel.verdict) {
    return <Unplayable reason={reel.verdict.error} onBack={onBack} />;
  }
  return <Viewer reel={reel} title={gameCardOf(id, theme).title} link={link} onBack={onBack} />;
}

/** Loads the one game that a record needs, and shows as much of the record as can be played. */
export function ReplayLoader(props: Props): VNode {
  const t = text.value.flaws;
  const { record, onBack } = props;
  if (!isGameId(record.game)) return <Unplayable reason={t.unknownGame(clip(record.game))} onBack={onBack} />;
  if (record.moves.length > MOST_MOVES) return <Unplayable reason={t.tooLong(MOST_MOVES)} onBack={onBack} />;
  return <Known {...props} id={record.game} />;
}
