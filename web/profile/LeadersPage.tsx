import type { VNode } from 'preact';
import { GAMES_TO_RANK } from '../../shared/players/profile.ts';
import type { Leader } from '../../shared/protocol/players.ts';
import { request } from '../app/page/api.ts';
import { Empty, PageFrame } from '../app/page/parts.tsx';
import { Fetched, useRemote } from '../app/page/remote.tsx';
import type { PageProps } from '../app/routes.ts';
import { GAMES } from '../games/registry.ts';
import { gameCardOf } from '../text/game-card.ts';
import { text as shell } from '../text/shell.ts';
import { Face } from '../ui/Face.tsx';
import { askProfile } from './api.ts';
import stylesheet from './profile.css?url';
import { text } from './text/catalogue.ts';

export { stylesheet };

function Standings({ leaders }: { readonly leaders: readonly Leader[] }): VNode {
  const t = text.value.leaders;
  const ownId = useRemote('own', () => askProfile({ action: 'look' })).value?.id;
  return (
    <div class="card stack">
      <table class="figures standings">
        <thead>
          <tr>
            <th aria-label={t.place}>#</th>
            <th class="named">{t.player}</th>
            <th>{t.games}</th>
            <th>{t.points}</th>
          </tr>
        </thead>
        <tbody>
          {leaders.map(({ id, name, avatar, games, points }) => (
            <tr key={id}>
              <td>{leaders.findIndex((leader) => leader.points === points) + 1}</td>
              <th scope="row" class="named">
                <span class="leader">
                  <Face name={name} avatar={avatar} />
                  <bdi>{name}</bdi>
                  {id === ownId && <span class="tag">{shell.value.people.you}</span>}
                </span>
              </th>
              <td>{games}</td>
              <td>
                <b>{points}</b>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="hint">{t.rule(GAMES_TO_RANK)}</p>
    </div>
  );
}

export function Page({ path }: PageProps): VNode {
  const t = text.value.leaders;
  const games = Object.keys(GAMES);
  const game = games.find((id) => id === path[1]) ?? games[0];
  const board = useRemote(`${game}`, () => request<{ leaders: Leader[] }>(`leaderboard/${game}`));
  return (
    <PageFrame title={shell.value.pages.leaders} route="leaders">
      <div class="row fill boards">
        {games.map((id) => (
          <a
            key={id}
            class={id === game ? 'button primary' : 'button'}
            href={`#/leaders/${id}`}
            aria-current={id === game}
          >
            {gameCardOf(id).title}
          </a>
        ))}
      </div>
      <Fetched remote={board}>
        {({ leaders }) =>
          leaders.length > 0 ? (
            <Standings leaders={leaders} />
          ) : (
            <Empty title={t.none} detail={t.rule(GAMES_TO_RANK)}>
              <a class="button primary" href={`#/quick/${game}`}>
                {shell.value.home.quick}
              </a>
            </Empty>
          )
        }
      </Fetched>
    </PageFrame>
  );
}
