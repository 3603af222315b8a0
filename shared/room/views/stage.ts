import type { Line } from '../../protocol/frames.ts';
import type { PlayerView, RoomView } from '../../protocol/view.ts';
import { type FilterLevel, mask } from '../../safety/filter.ts';

/** Whatever goes on a screen is filtered, even where the room's own talk is not. */
export function levelOf(view: Pick<RoomView, 'options'>): FilterLevel {
  return view.options.filter === 'strict' ? 'strict' : 'standard';
}

function hidesNames({ options }: RoomView): boolean {
  return options.streamer === true && options.stageNames !== true;
}

function isSpelledOut(items: readonly unknown[]): items is (string | null)[] {
  return items.every((item) => item === null || (typeof item === 'string' && item.length === 1));
}

/** A word can also reach the screen a letter at a time, with null for each that is not yet known. */
function maskLetters(letters: readonly (string | null)[], level: FilterLevel): (string | null)[] {
  const masked = mask(letters.map((letter) => letter ?? '_').join(''), level);
  return letters.map((letter, index) => letter && masked.charAt(index));
}

function maskAll<T>(value: T, level: FilterLevel): T {
  if (typeof value === 'string') return mask(value, level) as T;
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) {
    return (isSpelledOut(value) ? maskLetters(value, level) : value.map((item) => maskAll(item, level))) as T;
  }
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, maskAll(item, level)])) as T;
}

/** Empty for a name that the streamer has not approved. */
export function stageName(view: RoomView, name: string, approved = false): string {
  return hidesNames(view) && !approved ? '' : mask(name, levelOf(view));
}

/** The public view as it may be put on a screen. A streamer answers for every word there, whatever the room allows. */
export function stageView(view: RoomView): RoomView {
  const named = <T extends Pick<PlayerView, 'name' | 'approved' | 'bot'>>(member: T): T => ({
    ...member,
    name: stageName(view, member.name, member.approved || member.bot !== undefined),
  });
  return {
    ...view,
    options: { ...view.options, title: mask(String(view.options.title), levelOf(view)) },
    players: view.players.map((player) => ({ ...named(player), earlier: player.earlier?.map(named) })),
    watchers: view.watchers.map(named),
    notices: view.notices.map((notice) =>
      'from' in notice
        ? { ...notice, from: stageName(view, notice.from), to: stageName(view, notice.to) }
        : notice,
    ),
    game: maskAll(view.game, levelOf(view)),
  };
}

export function stageLine(view: RoomView, line: Line): Line {
  const speaker = [...view.players, ...view.watchers].find(({ id }) => id === line.from);
  return {
    ...line,
    name: stageName(view, line.name, speaker?.approved),
    text: mask(line.text, levelOf(view)),
  };
}
