import { expect, test } from 'vitest';
import { createClock } from '../../../infra/memory/clock.ts';
import { seededRandom } from '../../../shared/random.ts';
import { createOutbox } from '../../../web/connection/outbox.ts';

const LIMITED = { code: 'rate-limited', message: '' };

function outboxWith(...commands) {
  const sent = [];
  const { after } = createClock(0);
  const outbox = createOutbox({ after, random: seededRandom(1) }, ({ id }) => sent.push(id));
  const push = (command) => outbox.push({ action: 'command', id: command.type, room: 'room', command });
  outbox.setReady(true);
  commands.forEach(push);
  return { outbox, sent, push };
}

test.each([{ type: 'vote', ticket: '0.1.0m' }, { type: 'leave' }])(
  '$type overtakes a line that was put off',
  (urgent) => {
    const early = outboxWith({ type: 'say' }, urgent);
    early.outbox.answer('say', LIMITED);
    const late = outboxWith({ type: 'say' });
    late.outbox.answer('say', LIMITED);
    late.push(urgent);
    for (const { outbox, sent } of [early, late]) {
      outbox.answer(urgent.type, null);
      expect(sent).toEqual(['say', urgent.type, 'say']);
    }
  },
);

test('moves keep their order, and so do other commands', () => {
  for (const ticket of ['0.1.0m', '0.1.0']) {
    const { outbox, sent } = outboxWith({ type: 'first', ticket }, { type: 'second', ticket });
    outbox.answer('first', LIMITED);
    expect(sent).toEqual(['first']);
  }
});
