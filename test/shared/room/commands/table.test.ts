import { expect, test, vi } from 'vitest';
import { secretHitler } from '../../../../shared/games/secret-hitler/index.ts';
import { COMMANDS } from '../../../../shared/room/commands/table.ts';
import { closedPolicy } from '../../../../shared/room/kinds/closed.ts';
import { privatePolicy } from '../../../../shared/room/kinds/private.ts';
import { publicPolicy } from '../../../../shared/room/kinds/public.ts';
import { quickPolicy } from '../../../../shared/room/kinds/quick.ts';
import { hitlerGame } from '../../../support/scenes.ts';

test('every command that a kind of room names is in the table, and every one in the table is named', () => {
  const named = [privatePolicy, publicPolicy, quickPolicy, closedPolicy].flatMap(({ commands }) => commands);
  expect(new Set(named)).toEqual(new Set(COMMANDS.keys()));
});

test('a move may share its name with a command of the room, and still goes to the game', async ({
  onTestFinished,
}) => {
  const { offers, apply } = secretHitler;
  const rename = (command, from, to) => (command.type === from ? { ...command, type: to } : command);
  const spies = [
    vi
      .spyOn(secretHitler, 'offers')
      .mockImplementation((view) => offers(view).map((offer) => rename(offer, 'nominate', 'block'))),
    vi
      .spyOn(secretHitler, 'apply')
      .mockImplementation((state, seat, move, context) =>
        apply(state, seat, rename(move, 'block', 'nominate'), context),
      ),
  ];
  onTestFinished(() => {
    for (const spy of spies) spy.mockRestore();
  });
  const { people, host } = await hitlerGame();
  const president = people.find((person) => person.offer('block'));
  await president.take('block', { target: president.offer('block').target[0] });
  expect(host.view.game.phase).toBe('vote');
});
