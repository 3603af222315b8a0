import type { BaseIssue } from 'valibot';

export const QUOTE_LENGTH = 40;

/** Keeps a file's own text from swamping the message that quotes it. */
export function clip(text: string): string {
  return text.length > QUOTE_LENGTH ? `${text.slice(0, QUOTE_LENGTH)}…` : text;
}

const KINDS: Readonly<Record<string, string>> = {
  Object: 'an object',
  Array: 'a list',
  string: 'text',
  number: 'a number',
  boolean: 'true or false',
};

/** A schema's complaint as a sentence that names the field. A validation's own message completes "FIELD ...". */
export function describeIssue(issue: BaseIssue<unknown>, root = ''): string {
  const steps = (issue.path ?? []).map(({ key }) =>
    typeof key === 'number' ? `[${key}]` : `.${String(key)}`,
  );
  const field = (root + steps.join('')).replace(/^\./, '');
  if (issue.kind === 'validation') return `The field ${field} ${issue.message}.`;
  if (issue.input === undefined) return `The field ${field} is missing.`;
  const expected = KINDS[String(issue.expected)] ?? issue.expected;
  return `The field ${field} must be ${expected}, not ${KINDS[issue.received] ?? clip(issue.received)}.`;
}
