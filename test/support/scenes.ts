import { expect } from 'vitest';
import { HANG, HITLER, type Person, World } from './world.ts';

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const DAY = 24 * 60 * MINUTE;

/** By seat. Each rhymes with something, and none is a word that a frame would hold by chance. */
export const WORDS =
  'walrus kitten plough badger tulip mango cobweb fiddle goblet hammock igloo jackal kayak lemon muffin noodle'.split(
    ' ',
  );

export async function waitingRoom(count: number, game = HITLER, options = {}) {
  const world = new World();
  const people = await world.gather(count, game, options);
  return { world, people, host: people[0], room: people[0].room, code: people[0].view.code };
}

function sceneOf(world: World, people: Person[]) {
  const host = people.find(({ view }) => view.member === view.host);
  return { world, people, host, room: host.room, code: host.view.code };
}

/** Secret Hitler, just dealt. The host is never the first president, so that either can be sent away. */
export async function hitlerGame(count = 5, options = {}) {
  for (let seed = 1; ; seed++) {
    const world = new World(seed);
    const scene = sceneOf(world, await world.start(count, HITLER, options));
    const president = scene.people[scene.host.view.game.president];
    const others = scene.people.filter((person) => person !== president && person !== scene.host);
    if (president !== scene.host) return { ...scene, president, others };
  }
}

export async function nominate(people: Person[]) {
  const president = people.find((person) => person.offer('nominate'));
  const [target] = president.offer('nominate').target;
  await president.take('nominate', { target });
  return people[target];
}

/** Resolves to the chancellor, once the president holds three tiles. */
export async function elect(people: Person[]) {
  const chancellor = await nominate(people);
  for (const voter of people.filter((person) => person.offer('vote'))) await voter.take('vote', { ja: true });
  return chancellor;
}

/** Secrets Shall Hang in its first round, where everybody holds their word of WORDS and 11 points. */
export async function wordGame(count = 4, options = {}) {
  const world = new World();
  const people = await world.start(count, HANG, { startPoints: 10, ...options });
  await chooseWords(people);
  return sceneOf(world, people);
}

export async function chooseWords(people: Person[], words = WORDS) {
  for (const person of people) await person.take('chooseWord', { word: words[person.view.you] });
}

export function defeat(victor: Person, victim: Person) {
  return victor.take('guess', { target: victim.view.you, word: victim.view.game.you.word });
}

export async function watcherOf({ world, code }, name = 'Wanda') {
  const watcher: Person = world.person(name);
  await watcher.join(code);
  return watcher;
}

export const nameList = (members) => members.map(({ name }) => name);
export const seatShown = (viewer: Person, person: Person) =>
  viewer.view.players.find(({ name }) => name === person.name);
export const touchesRoom = ({ target }) => target.startsWith('room#');
export const writesRoom = (call) => touchesRoom(call) && call.op !== 'get';

/** What `listeners` receive while `action` runs. */
export async function heardBy(listeners: Person[], action: () => unknown) {
  const counts = listeners.map(({ frames }) => frames.length);
  await action();
  return listeners.flatMap(({ frames }, index) => frames.slice(counts[index]));
}

/** The action is refused with this code and a sentence, no room is written, and nobody else hears of it. */
export async function expectRefused(world: World, code: string, action: () => Promise<unknown>) {
  let answer;
  const calls = await world.callsDuring(async () => {
    answer = await action();
  });
  expect(answer).toMatchObject({ type: 'refused', code, message: expect.stringMatching(/^[A-Z].+\.$/) });
  expect(calls.filter(writesRoom)).toEqual([]);
  expect(calls.filter(({ op }) => op === 'post')).toHaveLength(1);
}
