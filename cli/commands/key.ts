import { randomBytes } from 'node:crypto';
import { Argument, Command, InvalidArgumentError, Option } from 'commander';
import { OperatorError } from '../../infra/operator-error.ts';
import { hashSecret } from '../../lambdas/hash.ts';
import type { KeyKind, NamedKey, Settings } from '../../lambdas/site.ts';
import { hasKeys } from '../../lambdas/site.ts';
import { NAME_LENGTH } from '../../shared/limits.ts';
import { readName } from '../../shared/room/members/names.ts';
import { changeSite, type SiteFlags, withSiteOptions } from '../site.ts';
import { printable } from '../terminal.ts';

const KEY_BYTES = 16;

const EFFECTS: Readonly<Record<KeyKind, { readonly made: string; readonly removed: string }>> = {
  moderation: { made: 'Moderating needs it.', removed: 'Moderation is closed.' },
  rooms: { made: 'Making a room needs it.', removed: 'Anybody can make a room.' },
  audience: { made: 'Opening an audience needs it.', removed: 'Any host can open an audience.' },
};

const DEFAULT_NAME = 'operator';

interface Flags extends SiteFlags {
  readonly name?: string;
  readonly remove?: true;
  readonly list?: true;
}

function parseName(text: string): string {
  const name = readName(text);
  if (name.ok) return name.value;
  throw new InvalidArgumentError(`Give a name of 1 to ${NAME_LENGTH} characters.`);
}

function editKeys(
  kind: KeyKind,
  edit: (keys: readonly NamedKey[]) => NamedKey[],
): (settings: Settings) => Settings {
  return (settings) => ({
    ...settings,
    keys: { ...settings.keys, [kind]: edit(settings.keys?.[kind] ?? []) },
  });
}

async function listKeys(kind: KeyKind, site: SiteFlags): Promise<void> {
  const { settings, place } = await changeSite(site, (held) => held);
  if (!hasKeys(settings, kind))
    console.error(printable(`There is no ${kind} key for ${place}. ${EFFECTS[kind].removed}`));
  for (const { name } of settings.keys?.[kind] ?? []) console.log(printable(name));
}

async function removeKeys(kind: KeyKind, name: string | undefined, site: SiteFlags): Promise<void> {
  let isKnown = name === undefined;
  const { settings, place } = await changeSite(
    site,
    editKeys(kind, (keys) => {
      isKnown ||= keys.some((each) => each.name === name);
      return keys.filter((each) => name !== undefined && each.name !== name);
    }),
  );
  if (!isKnown) throw new OperatorError(`No ${kind} key is named "${name}". See them with --list.`);
  const told = hasKeys(settings, kind)
    ? `The ${kind} key "${name}" no longer opens ${place}. The others do.`
    : `There is now no ${kind} key for ${place}. ${EFFECTS[kind].removed}`;
  console.error(printable(told));
}

async function makeKey(kind: KeyKind, name: string, site: SiteFlags): Promise<void> {
  // Hexadecimal, so that a double click selects all of it and no shell takes it for a flag.
  const made = randomBytes(KEY_BYTES).toString('hex');
  const { place } = await changeSite(
    site,
    editKeys(kind, (keys) => [
      ...keys.filter((each) => each.name !== name),
      { name, hash: hashSecret(made) },
    ]),
    { mayCreate: true },
  );
  console.error(
    printable(
      `This is the ${kind} key "${name}" for ${place}, in place of any other of that name. ${EFFECTS[kind].made}`,
    ),
  );
  console.error('Only its hash is kept, so it cannot be shown again.');
  console.log(made);
}

function run(kind: KeyKind, { name, remove, list, ...site }: Flags): Promise<void> {
  if (list) return listKeys(kind, site);
  return remove ? removeKeys(kind, name, site) : makeKey(kind, name ?? DEFAULT_NAME, site);
}

export const key = withSiteOptions(
  new Command('key')
    .summary('make, list or revoke the operator’s keys')
    .description('Make a key and print it, once. Standard output holds the key alone.')
    .addArgument(new Argument('<kind>', 'what it opens').choices(Object.keys(EFFECTS)))
    .option('--name <name>', `whose it is, as the log will say (default: "${DEFAULT_NAME}")`, parseName)
    .option('--remove', 'revoke the key of that name, or without a name every key of this kind')
    .addOption(new Option('--list', 'print the names of the keys').conflicts(['name', 'remove'])),
).action(run);
