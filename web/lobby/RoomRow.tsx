import type { VNode } from 'preact';
import type { LobbyRoom } from '../../shared/protocol/lobby.ts';
import { gameCardOf } from '../text/game-card.ts';
import { lookUp, nameValue, text as shell } from '../text/shell.ts';
import { text } from './text/catalogue.ts';

/** An option that is switched off is not worth the space. */
function describeOptions({ options }: LobbyRoom): string[] {
  return Object.entries(options).flatMap(([option, value]) => {
    const label = lookUp(shell.value.options, option)?.label;
    if (!label || value === false) return [];
    return value === true ? label : text.value.row.option(label, nameValue(value));
  });
}

export function RoomRow({ room }: { readonly room: LobbyRoom }): VNode {
  const t = text.value.row;
  const card = gameCardOf(room.game);
  const isOpen = room.status === 'waiting' && room.players < room.seats;
  const title = room.title || (room.quick ? t.quick : t.untitled);
  const action = isOpen ? t.join : t.watch;
  const facts = [card.title, nameValue(room.language), ...describeOptions(room)];
  return (
    <li class="card listing">
      <img src={card.poster} alt="" width="40" height="50" />
      <h2>
        <bdi>{title}</bdi>
      </h2>
      <p class="row">
        <span class="pips" aria-hidden="true">
          {Array.from({ length: room.seats }, (_, seat) => (
            <i key={seat} class={seat < room.players ? 'taken' : undefined} />
          ))}
        </span>
        {t.seats(room.players, room.seats)}
        {room.bots > 0 && <span class="tag">{t.bots(room.bots)}</span>}
        {!isOpen && <span class="tag">{room.status === 'playing' ? t.playing : t.full}</span>}
      </p>
      <p class="hint">{facts.join(' · ')}</p>
      <a
        class={isOpen ? 'button primary' : 'button'}
        href={isOpen ? `#/table/${room.game}/${room.language}/${room.code}` : `#/watch/${room.watch}`}
        aria-label={t.option(action, title)}
      >
        {action}
      </a>
    </li>
  );
}
