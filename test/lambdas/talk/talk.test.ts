import { describe, expect, test } from 'vitest';
import { CHAT_HISTORY_LINES, CHAT_LENGTH, NOTE_LENGTH } from '../../../shared/limits.ts';
import {
  chooseWords,
  defeat,
  elect,
  expectRefused,
  heardBy,
  hitlerGame,
  SECOND,
  touchesRoom,
  waitingRoom,
  watcherOf,
  wordGame,
  writesRoom,
} from '../../support/scenes.ts';

const texts = (lines) => lines.map(({ text }) => text);
const saying =
  (person, text = 'Psst') =>
  () =>
    person.command({ type: 'say', text });
const whispering = (person, target) => () => person.command({ type: 'whisper', target, text: 'Psst' });
const remembered = async (person) => texts((await person.history()).lines);

describe('a line', () => {
  test('reaches everybody once, under its speaker’s own name, and moves no seq', async () => {
    const { people, host } = await waitingRoom(3);
    const seqs = people.map(({ seq }) => seq);
    await people[1].command({ type: 'say', text: 'Hello', name: 'Ana', from: host.view.member });
    for (const { lines } of people) {
      expect(lines).toMatchObject([{ channel: 'table', name: 'Bo', from: people[1].view.member }]);
    }
    expect(people.map(({ seq }) => seq)).toEqual(seqs);
  });

  test.each([
    ['<img src=x onerror="alert(1)"> & ok', '<img src=x onerror="alert(1)"> & ok'],
    ['\u202eevil\u001b[2J\r\nAna: I am Hitler', 'evil[2J Ana: I am Hitler'],
    ['🦊'.repeat(CHAT_LENGTH), '🦊'.repeat(CHAT_LENGTH)],
  ])('%#: stays one line of plain text', async (text, shown) => {
    const { people, host } = await waitingRoom(2);
    await host.take('say', { text });
    expect(texts(people[1].lines)).toEqual([shown]);
  });

  test.each(['', ' \u200b ', 'x'.repeat(CHAT_LENGTH + 1), 7, null])(
    '%#: is refused when empty, too long or not text',
    async (text) => {
      const { world, host } = await waitingRoom(2);
      await expectRefused(world, 'bad-text', saying(host, text));
    },
  );

  test('is kept once however it is resent, even into a silence', async () => {
    const { world, people, president } = await hitlerGame();
    const send = () => president.command({ type: 'say', text: 'Trust me' }, 'line');
    await Promise.all([send(), send()]);
    await world.advance(SECOND);
    await elect(people);
    expect((await send()).type).toBe('ack');
    expect(new Set(people.flatMap(({ lines }) => lines.map((line) => JSON.stringify(line)))).size).toBe(1);
    expect(await remembered(people[0])).toEqual(['Trust me']);
  });

  test('that was lost comes with the next heartbeat, and one that was not does not', async () => {
    const { people, host } = await waitingRoom(2);
    await host.take('say', { text: 'Hello' });
    expect(await people[1].sync({ heard: [host.lines[0].id] })).toEqual([]);
    expect(await people[1].sync({ heard: [] })).toMatchObject([{ type: 'talk', lines: host.lines }]);
  });
});

test('after a reload, the history holds the newest lines in order', async () => {
  const { world, people, host } = await waitingRoom(2);
  const said = Array.from({ length: CHAT_HISTORY_LINES + 5 }, (_, index) => `Line ${index}`);
  for (const text of said) {
    await host.take('say', { text });
    await world.advance(SECOND);
  }
  await people[1].reload();
  expect(await remembered(people[1])).toEqual(said.slice(5));
});

test('talk never writes the room, and goes on while its lock cannot be had', async () => {
  const { world, people, host } = await wordGame();
  world.intercept = (call, proceed) => (writesRoom(call) ? false : proceed());
  const calls = await world.callsDuring(async () => {
    await host.take('say', { text: 'Hello' });
    await host.take('whisper', { target: 1, text: 'Psst' });
    await host.take('note', { text: 'Bo listens' });
    await host.history();
  });
  expect(new Set(calls.filter(touchesRoom).map(({ op }) => op))).toEqual(new Set(['get']));
  expect(texts(people[1].lines)).toEqual(['Hello', 'Psst']);
});

describe('who may speak', () => {
  test('not the government, from its election until its policy is settled', async () => {
    const { world, people, president } = await hitlerGame();
    const chancellor = await elect(people);
    for (const [officer, move] of [
      [president, 'discard'],
      [chancellor, 'enact'],
    ]) {
      expect(people.filter((person) => !person.offer('say'))).toHaveLength(2);
      await expectRefused(world, 'must-be-silent', saying(president));
      await expectRefused(world, 'must-be-silent', saying(chancellor));
      await officer.take(move, { policy: officer.view.game.hand[0] });
    }
    for (const person of people) await person.take('say', { text: 'Well?' });
  });

  test('not the executed, until the game ends', async () => {
    const { world, people, room, host } = await hitlerGame();
    const seat = people.findIndex(
      ({ view }) => view.game.role === 'liberal' && !view.game.waitingOn.includes(view.you),
    );
    await world.tamper(room, ({ phase }) => {
      phase.state.dead = [seat];
    });
    await expectRefused(world, 'must-be-silent', saying(people[seat]));
    await Promise.all(people.map((person) => person.reload()));
    await world.play(people);
    await people[seat].take('say', { text: 'I told you' });
    expect(texts(host.lines)).toEqual(['I told you']);
  });

  test('watchers hear the table, and during play are heard only by each other', async () => {
    const scene = await hitlerGame();
    const { world, people, host } = scene;
    const [wanda, walt] = [await watcherOf(scene), await watcherOf(scene, 'Walt')];
    await host.take('say', { text: 'Welcome' });
    await world.advance(SECOND);
    expect(await heardBy(people, saying(wanda, 'Bo is lying'))).toEqual([]);
    expect(texts(walt.lines)).toEqual(['Welcome', 'Bo is lying']);
    expect(await remembered(walt)).toEqual(['Welcome', 'Bo is lying']);
    expect(await remembered(host)).toEqual(['Welcome']);

    await world.play(people);
    await wanda.take('say', { text: 'Well played' });
    expect(await remembered(host)).toEqual(['Welcome', 'Well played']);
  });

  test('a ghost may talk to the table, and not whisper with the living', async () => {
    const { world, people } = await wordGame();
    const [ana, ghost, cy] = people;
    await defeat(ana, ghost);
    await ghost.take('say', { text: 'Boo' });
    expect(texts(cy.lines)).toEqual(['Boo']);
    await expectRefused(world, 'no-whisper', whispering(ghost, 2));
    await expectRefused(world, 'no-whisper', whispering(cy, 1));
  });
});

describe('a whisper', () => {
  test('reaches its two ends, and is in their history alone', async () => {
    const scene = await wordGame();
    const everybody = [...scene.people, await watcherOf(scene)];
    await scene.host.take('whisper', { target: 1, text: 'Ally?' });
    const expected = [['Ally?'], ['Ally?'], [], [], []];
    expect(everybody.map(({ lines }) => texts(lines))).toEqual(expected);
    expect(await Promise.all(everybody.map(remembered))).toEqual(expected);
    expect(everybody[1].lines[0]).toMatchObject({ channel: 'whisper', name: 'Ana', to: { name: 'Bo' } });
  });

  test('goes to another living player, from a player, in a game that has whispers', async () => {
    const scene = await wordGame();
    for (const target of [0, 4, '1', undefined]) {
      await expectRefused(scene.world, 'no-whisper', whispering(scene.host, target));
    }
    const watcher = await watcherOf(scene);
    await expectRefused(scene.world, 'no-whisper', whispering(watcher, 1));
    const { world, host } = await hitlerGame();
    await expectRefused(world, 'no-whisper', whispering(host, 1));
  });

  test('like a note, does not pass to whoever has the seat in the next game', async () => {
    const { people, host } = await wordGame();
    await host.take('whisper', { target: 1, text: 'Ally?' });
    await host.take('note', { text: 'Bo is an ally' });
    for (const person of people.slice(1)) await person.take('support', { motion: 'abandon' });
    await host.take('moveSeat', { member: people[3].view.member, to: 0 });
    await host.take('start');
    await chooseWords(people);
    expect(await people[3].history()).toMatchObject({ lines: [], notes: [{ seat: 0, text: '' }] });
  });
});

describe('a notepad', () => {
  const pages = async (person) => (await person.history()).notes.map(({ seat, text }) => [seat, text]);

  test('is kept as typed through a reload, and a late copy of an older save does not undo it', async () => {
    const { world, host } = await hitlerGame();
    await host.command({ type: 'note', text: 'Old' }, 'old');
    await world.advance(SECOND);
    await host.take('note', { text: '  Bo:\n\tlied <twice>  ' });
    await world.advance(SECOND);
    await host.command({ type: 'note', text: 'Old' }, 'old');
    await host.reload();
    expect(await pages(host)).toEqual([[0, '  Bo:\n\tlied <twice>  ']]);
  });

  test('can be filled and emptied, and not overfilled', async () => {
    const { world, host } = await wordGame();
    const text = '🦊'.repeat(NOTE_LENGTH);
    await host.take('note', { text });
    await expectRefused(world, 'bad-text', () => host.command({ type: 'note', text: `${text}!` }));
    expect(await pages(host)).toEqual([[0, text]]);
    await world.advance(SECOND);
    await host.take('note', { text: '' });
    expect(await pages(host)).toEqual([[0, '']]);
  });

  test('is read by its owner’s victor alone, and is locked, until the victor answers', async () => {
    const scene = await wordGame();
    const { world, people } = scene;
    const [victor, victim, bystander] = people;
    await victim.take('note', { text: 'Cy has a U' });
    expect(await pages(victor)).toEqual([[0, '']]);

    await defeat(victor, victim);
    await expectRefused(world, 'note-locked', () => victim.command({ type: 'note', text: '' }));
    expect(await pages(victor)).toContainEqual([1, 'Cy has a U']);
    expect(await pages(bystander)).toEqual([[2, '']]);
    expect(await pages(await watcherOf(scene))).toEqual([]);

    await victor.take('keepWord');
    await victim.take('note', { text: 'Backing Cy' });
    expect(JSON.stringify(await pages(victor))).not.toContain('Backing');
  });
});
