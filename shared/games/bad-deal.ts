/**
 * A record's deal turned out, in mid-game, to lack a shuffle or to hold a wrong one. It is thrown because a
 * random source has no way to refuse; the referee catches it.
 */
export class BadDeal extends Error {}
