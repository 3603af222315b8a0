export interface Grants {
  /** No scans and no batches: a handler reaches only what it can name the key of. */
  readonly table: readonly string[];
  readonly index: boolean;
  /** POST sends a frame, GET asks whether a socket is open, and DELETE closes one. */
  readonly connections: readonly ('POST' | 'GET' | 'DELETE')[];
}

const TABLE = ['GetItem', 'PutItem', 'UpdateItem', 'DeleteItem', 'Query'];

/** A test holds these to the calls that are in each bundle, no more and no fewer. */
export const GRANTS = {
  socket: { table: TABLE, index: true, connections: ['POST', 'DELETE'] },
  wake: { table: TABLE, index: false, connections: ['POST', 'GET', 'DELETE'] },
  http: { table: TABLE, index: true, connections: ['POST'] },
} as const satisfies Record<string, Grants>;
