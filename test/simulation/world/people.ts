import { hashSecret } from '../../../lambdas/hash.ts';
import type { Command } from '../../../shared/offers.ts';
import type { Line } from '../../../shared/protocol/frames.ts';
import type { RoomView } from '../../../shared/protocol/view.ts';
import { pick, randomId } from '../../../shared/random.ts';
import type { Refusal } from '../../../shared/result.ts';
import { connect } from '../../../web/connection/connection.ts';
import type { Connection, Destination, LinkState, Platform } from '../../../web/connection/types.ts';
import type { SocketGateway, Wire } from './gateway.ts';
import type { World } from './world.ts';

const CLOCK_ERRORS_MS = [0, 800, -5 * 60_000, 5 * 60_000, -26 * 60 * 60_000];

export interface Device {
  readonly token: string;
  readonly tokenHash: string;
  readonly clockErrorMs: number;
  /** Defined while it sleeps: what it will run on waking. */
  held?: (() => void)[];
}

/** One page, running the real connection logic. */
export interface Tab {
  readonly person: Person;
  readonly device: Device;
  readonly wires: Wire[];
  connection: Connection;
  state: LinkState | { readonly kind: 'closed' };
  room?: string;
  view?: RoomView<any>;
  lines: readonly Line[];
  unanswered: number;
}

export interface Person {
  readonly name: string;
  readonly devices: Device[];
  /** The one that they are looking at is last. */
  readonly tabs: Tab[];
  /** Where they go when they have no working page. */
  destination(device: Device): Destination | undefined;
  /** They open no page before this. */
  absentUntilMs: number;
  /** They make no move before this. */
  idleUntilMs: number;
  isThinking: boolean;
}

/** What somebody does on seeing a view. The first habit to give a command wins. */
export type Habit = (view: RoomView<any>, tab: Tab) => Command | undefined;

export interface People {
  readonly all: Person[];
  readonly habits: Habit[];
  add(destination: Person['destination'], absentUntilMs: number, device?: Device, name?: string): Person;
  newDevice(): Device;
  open(person: Person, device: Device, destination: Destination): Tab;
  close(tab: Tab): void;
  send(tab: Tab, command: Command): Promise<Refusal | null>;
  /** The working page of each person who is looking at one. */
  attentive(): Tab[];
}

export function isWorking({ state }: Tab): boolean {
  return state.kind !== 'closed' && state.kind !== 'replaced' && state.kind !== 'refused';
}

export function frontTab(person: Person): Tab | undefined {
  return person.tabs.findLast(isWorking);
}

export function createPeople(world: World, gateway: SocketGateway): People {
  const { clock, events, random } = world;
  const all: Person[] = [];
  const habits: Habit[] = [];

  function platformOf(tab: Tab): Platform {
    const { device } = tab;
    const awake = (run: () => void) => (device.held ? device.held.push(run) : run());
    return {
      open(socket) {
        const wire = gateway.dial({
          name: tab.person.name,
          tokenHash: device.tokenHash,
          address: `192.0.2.${all.indexOf(tab.person)}`,
          onOpen: () => awake(socket.onOpen),
          onClose: () => awake(socket.onClose),
          onText: (text, frame) =>
            awake(() => {
              if (frame) events.emit('received', frame, tab);
              socket.onText(text);
            }),
        });
        tab.wires.push(wire);
        return wire;
      },
      nowMs: () => clock.nowMs + device.clockErrorMs,
      after(delayMs, run) {
        let isCancelled = false;
        const cancel = clock.after(delayMs, () => awake(() => isCancelled || run()));
        return () => {
          isCancelled = true;
          cancel();
        };
      },
      random,
    };
  }

  function attending(person: Person): Tab | undefined {
    const tab = frontTab(person);
    const isIdle = clock.nowMs < Math.max(person.idleUntilMs, world.lullEndsAtMs);
    return tab?.view && !tab.device.held && !isIdle ? tab : undefined;
  }

  function act(person: Person) {
    person.isThinking = false;
    const tab = attending(person);
    if (!tab || tab.unanswered > 0) return;
    for (const habit of habits) {
      const command = habit(tab.view, tab);
      if (command) return void people.send(tab, command);
    }
  }

  function think(person: Person) {
    if (person.isThinking) return;
    person.isThinking = true;
    // Often everybody answers in the same instant, as they do in a vote.
    clock.after(random.int(2) ? 300 : world.between(300, 5000), () => act(person));
  }

  const people: People = {
    all,
    habits,
    newDevice() {
      const token = `token~${randomId(random, 20)}`;
      return {
        token,
        tokenHash: hashSecret(token),
        clockErrorMs: pick(random, CLOCK_ERRORS_MS),
        held: undefined,
      };
    },
    add(destination, absentUntilMs, device = people.newDevice(), name = `Name~${all.length + 1}`) {
      const devices = [device];
      const person = {
        name,
        devices,
        tabs: [],
        destination,
        absentUntilMs,
        idleUntilMs: 0,
        isThinking: false,
      };
      all.push(person);
      return person;
    },
    open(person, device, destination) {
      world.trace?.(`${person.name} opens a page`);
      const tab: Tab = {
        person,
        device,
        wires: [],
        connection: undefined,
        state: { kind: 'connecting' },
        room: 'room' in destination ? destination.room : undefined,
        view: undefined,
        lines: [],
        unanswered: 0,
      };
      person.tabs.push(tab);
      tab.connection = connect(
        platformOf(tab),
        { token: device.token, name: person.name, destination },
        {
          onState(state) {
            world.trace?.(`${person.name} sees ${JSON.stringify(state)}`);
            tab.state = state;
            if (state.kind === 'refused')
              person.absentUntilMs = Math.max(person.absentUntilMs, clock.nowMs + 10_000);
            events.emit('state', tab);
          },
          onView(view, room) {
            tab.view = view;
            tab.room = room;
            events.emit('view', tab);
            think(person);
          },
          onLines(lines) {
            tab.lines = lines;
            events.emit('lines', tab);
          },
          onNote() {},
        },
      );
      return tab;
    },
    close(tab) {
      if (tab.state.kind !== 'closed') world.trace?.(`${tab.person.name} closes a page`);
      tab.state = { kind: 'closed' };
      tab.connection.close();
    },
    async send(tab, command) {
      tab.unanswered++;
      const refusal = await tab.connection.send(command);
      tab.unanswered--;
      think(tab.person);
      return refusal;
    },
    attentive: () => all.flatMap((person) => attending(person) ?? []),
  };

  events.on('tick', () => {
    for (const person of all) {
      if (frontTab(person)) think(person);
      else if (clock.nowMs >= person.absentUntilMs) comeBack(person);
    }
  });

  /** On whichever device now holds their place. */
  function comeBack(person: Person) {
    for (const device of person.devices.toReversed()) {
      const destination = person.destination(device);
      if (!destination) continue;
      if (!device.held) people.open(person, device, destination);
      return;
    }
  }

  events.on('leaving', () => {
    for (const person of all) {
      person.absentUntilMs = Infinity;
      for (const tab of person.tabs) people.close(tab);
    }
  });
  return people;
}
