import * as v from 'valibot';
import { clip, describeIssue } from '../schema-issues.ts';
import { RECORD_FORMAT, RecordSchema, type UncheckedRecord } from './record.ts';
import { splitGames } from './split.ts';
import type { Fault } from './verdict.ts';

export type Reading = { readonly record: UncheckedRecord } | { readonly fault: Fault };

/** Turns another site's format into ours. */
export interface Importer {
  /** As it reads in "neither a Backroom record nor ...". */
  readonly name: string;
  recognises(value: object): boolean;
  read(value: object): Reading;
}

export function unreadable(error: string): Reading {
  return { fault: { error } };
}

function readRecord(value: { readonly format: unknown }): Reading {
  if (typeof value.format === 'string' && value.format !== RECORD_FORMAT) {
    return unreadable(
      `The format "${clip(value.format)}" is not one that we read. Ours is ${RECORD_FORMAT}.`,
    );
  }
  const parsed = v.safeParse(RecordSchema, value, { abortEarly: true });
  return parsed.success ? { record: parsed.output } : unreadable(describeIssue(parsed.issues[0]));
}

export function readGame(value: unknown, importers: readonly Importer[]): Reading {
  if (typeof value === 'object' && value !== null) {
    if ('format' in value) return readRecord(value);
    const importer = importers.find((each) => each.recognises(value));
    if (importer) return importer.read(value);
  }
  const formats = [
    `a Backroom record, which has "format":"${RECORD_FORMAT}"`,
    ...importers.map(({ name }) => name),
  ];
  return unreadable(`Not a game: expected ${formats.join(', or ')}.`);
}

/** Each game of a file, in order, with the line on which it starts or breaks. */
export function* readGames(
  bytes: Uint8Array,
  importers: readonly Importer[],
): Generator<Reading & { readonly line: number }> {
  for (const entry of splitGames(bytes)) {
    yield {
      line: entry.line,
      ...('error' in entry ? unreadable(entry.error) : readGame(entry.value, importers)),
    };
  }
}
