import type { LogEntry } from '../../../../shared/games/secrets-shall-hang/types.ts';
import { holdersAt, markOf } from '../../../ui/holders.ts';
import { text } from '../text/catalogue.ts';
import { nameOf, quoted, type Scene } from './scene.ts';

export function tellAnswer(letter: string, positions: readonly number[]): string {
  return text.value.log.answer(
    quoted(letter),
    positions.map((position) => position + 1),
  );
}

function describe(scene: Scene, entry: LogEntry): string {
  const t = text.value.log;
  const name = nameOf(scene, entry.seat);
  switch (entry.type) {
    case 'keep':
      return t.keep(name);
    case 'swap':
      return t.swap(name, quoted(entry.word));
    case 'scout':
      return `${t.scout(name, nameOf(scene, entry.target))} ${tellAnswer(entry.letter, entry.positions)}`;
    default:
      return t[entry.type](name, nameOf(scene, entry.target), quoted(entry.word));
  }
}

export function tell({ game, players }: Scene, entry: LogEntry): string {
  const says = describe({ game, players: holdersAt(players, entry.id) }, entry);
  return markOf(entry) ? `${says} (${markOf(entry)})` : says;
}

/** All that the viewer has been told, by keys that change only when there is more to tell. */
export function factsOf(scene: Scene): Map<string, string> {
  const t = text.value;
  const { round, log, scoutedMe, gifts } = scene.game;
  const facts = new Map<string, string>();
  if (round > 0) facts.set(`round ${round}`, t.log.round(round));
  for (const entry of log) facts.set(`log ${entry.id}`, tell(scene, entry));
  for (const { asker, count, letters } of scoutedMe) {
    facts.set(`scout ${asker} ${count}`, t.own.scouted(nameOf(scene, asker), quoted(...letters.slice(-1))));
  }
  for (const { seat, given, received } of gifts) {
    if (given > 0) facts.set(`gave ${seat} ${given}`, t.log.gave(nameOf(scene, seat), given));
    if (received > 0) facts.set(`gift ${seat} ${received}`, t.log.gift(nameOf(scene, seat), received));
  }
  return facts;
}
