import { memoryTable } from '../../infra/memory/table.ts';
import { hashSecret } from '../../lambdas/hash.ts';
import { changeSettings } from '../../lambdas/site.ts';
import { INDEX } from '../../lambdas/topology.ts';
import { chooseWords, defeat } from './scenes.ts';
import { accepted, HANG, HITLER, NAMES, type Person, World } from './world.ts';

export const KEY = 'the-key-that-the-operator-made';

/** A world whose index shows nothing new until `catchUp` is called. */
export function laggingWorld() {
  const world = new World();
  const updates = [];
  Object.assign(world.table, memoryTable({ lagIndex: (update) => updates.push(update) }));
  const catchUp = () => {
    for (const update of updates.splice(0)) update();
  };
  return { world, catchUp };
}

export function strangers(world: World, count: number, details = {}) {
  return Array.from({ length: count }, () =>
    world.person(NAMES[world.people.length] ?? `Guest ${world.people.length}`, details),
  );
}

export function quickPlay(person: Person, game = HITLER, extra = {}) {
  const { token, name, arrival } = person;
  return person.send({ action: 'quickPlay', token, name, game, ...arrival, ...extra });
}

export async function queueUp(world: World, count: number, game = HITLER) {
  const people = strangers(world, count);
  for (const person of people) accepted(await quickPlay(person, game));
  return people;
}

export async function lobby(world: World, query = '') {
  return (await world.http(`/api/lobby?${query}`)).json.rooms;
}

export async function allReady(people: Person[]) {
  for (const person of people) if (person.offer('ready')) await person.take('ready');
}

/** The host calls the ready check and all answer it. Resolves to the people in seat order. */
export async function deal(people: Person[]) {
  await people.find((person) => person.offer('start')).take('start');
  await allReady(people);
  return people.toSorted((first, second) => first.view.you - second.view.you);
}

/** A public game of Secrets Shall Hang in its first round. */
export async function publicWordGame(world = new World(), count = 3, details = {}) {
  const people = await deal(await world.gather(count, HANG, { public: true, startPoints: 10 }, details));
  await chooseWords(people);
  return { world, people };
}

/** Defeats every other seat that is still alive. No wake-up is delivered. */
export async function win(world: World, winner: Person) {
  while (winner.view.status === 'playing') {
    const { players } = (await world.stored(winner.room)).phase.state;
    const target = players.findIndex(({ ghost }, seat) => !ghost && seat !== winner.view.you);
    const present = [...world.sockets.values()].filter(({ room }) => room === winner.room);
    const rival = present.find((person) => person.offer('guess'));
    if (winner.offer('keepWord')) await winner.take('keepWord');
    else if (winner.offer('guess')) await winner.take('guess', { target, word: players[target].word });
    else if (rival) await rival.take('guess', { target: winner.view.you, word: 'wrong' });
    else await world.advance(1000);
  }
}

export async function makeGhost(victor: Person, victim: Person) {
  await defeat(victor, victim);
  await victor.take('keepWord');
}

export async function profileOf(person: Person, action = 'look', extra = {}) {
  const body = { action, token: person.token, ...extra };
  return (await person.world.http('/api/profile', { method: 'POST', body, address: person.address })).json;
}

export function makeKey(world: World, kind = 'moderation') {
  return changeSettings(world.services, (settings) => ({
    ...settings,
    keys: { ...settings.keys, [kind]: [{ name: 'Mo', hash: hashSecret(KEY) }] },
  }));
}

export async function moderate(world: World, action: string, extra = {}) {
  return (await world.http('/api/moderation', { method: 'POST', body: { action, key: KEY, ...extra } })).json;
}

export const writesIndex = ({ op, args }) => op !== 'query' && args[1]?.[INDEX.partitionKey] !== undefined;
export const writesListing = ({ op, target }) => op !== 'get' && target.startsWith('listing#');
export const removal = (person: Person) => person.frames.findLast(({ type }) => type === 'removed')?.code;
