export type Scalar = string | number | boolean;

/** A field that the sender fills in: one of a list, a whole number, or text. */
export type OpenField =
  readonly Scalar[] | { readonly min: number; readonly max: number } | { readonly maxLength: number };

/** A command with its open fields described. A scalar field is a pin: it names the decision being answered. */
export interface Offer {
  readonly type: string;
  readonly [field: string]: OpenField | Scalar;
}

/** As received, so nothing but `type` can be trusted before `matchOffer`. */
export interface Command {
  readonly type: string;
  readonly [field: string]: unknown;
}

/** A command that matched an offer: its type and open fields, and nothing else. */
export interface Move {
  readonly type: string;
  readonly [field: string]: Scalar;
}

export type OfferCheck =
  | { readonly kind: 'taken'; readonly move: Move }
  | { readonly kind: 'not-offered' }
  | { readonly kind: 'stale' }
  | { readonly kind: 'bad-field'; readonly field: string };

export function fits(field: OpenField, value: unknown): value is Scalar {
  if ('maxLength' in field) return typeof value === 'string' && [...value].length <= field.maxLength;
  if ('min' in field) {
    return typeof value === 'number' && Number.isInteger(value) && value >= field.min && value <= field.max;
  }
  return field.includes(value as Scalar);
}

function checkOffer(offer: Offer, command: Command): OfferCheck {
  const fields = Object.entries(offer);
  // Records hold no pins, so a missing one means "the decision that is open now".
  const stale = fields.some(
    ([name, field]) => typeof field !== 'object' && command[name] !== undefined && command[name] !== field,
  );
  if (stale) return { kind: 'stale' };

  const filled: Record<string, Scalar> = {};
  for (const [name, field] of fields) {
    if (typeof field !== 'object') continue;
    const value = command[name];
    if (!fits(field, value)) return { kind: 'bad-field', field: name };
    filled[name] = value;
  }
  return { kind: 'taken', move: { type: offer.type, ...filled } };
}

/** The one definition of legality, shared by validation, buttons and bots. */
export function matchOffer(offers: readonly Offer[], command: Command): OfferCheck {
  const matches = offers
    .filter((offer) => offer.type === command.type)
    .map((offer) => checkOffer(offer, command));
  return (
    matches.find(({ kind }) => kind === 'taken') ??
    matches.find(({ kind }) => kind === 'bad-field') ??
    matches[0] ?? { kind: 'not-offered' }
  );
}

export function findOffer(offers: readonly Offer[], type: string): Offer | undefined {
  return offers.find((offer) => offer.type === type);
}

export function choicesOf<T extends Scalar>(offer: Offer | undefined, field: string): readonly T[] {
  const choices = offer?.[field];
  return Array.isArray(choices) ? choices : [];
}

/** The command that takes up `offer`: its pins sent back, and its open fields from `values`. */
export function fill(offer: Offer, values: Readonly<Record<string, unknown>> = {}): Command {
  const pins = Object.entries(offer).filter(([, field]) => typeof field !== 'object');
  return { ...Object.fromEntries(pins), ...values, type: offer.type };
}
