// Run by the crash test: the stand-ins, around a wake handler that never finishes.
import { startStandIns } from '../../../infra/local/stand-ins.ts';

const server = await startStandIns({ data: process.argv[2] }, async () => ({
  site: { id: 'none', files: new Map() },
  handlers: {
    socket: async () => ({ statusCode: 200 }),
    http: async () => ({ statusCode: 200 }),
    wake() {
      console.log('waking');
      return new Promise(() => {});
    },
  },
}));
console.log(JSON.stringify(server));
