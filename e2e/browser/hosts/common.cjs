const { createInspector } = require('queue-inspector');

/** Ends with the name of one of the console's own pages, which must not confuse it. */
const basePath = '/admin/queues';

const users = { ada: { id: 'ada', role: 'operator' }, 7: { id: 7, role: 'member' } };

/** The application's own sign-in. */
const findUser = ({ headers }) => users[/user=(\w+)/.exec(headers.cookie)?.[1]];

/** `listen` returns the port and a way to stop. Only `close()` lets the process end: nothing calls `exit`. */
async function run(listen) {
  const inspector = await createInspector({
    basePath,
    authenticate: process.argv.includes('without authenticate') ? undefined : async (request) => request.user,
    ...JSON.parse(process.argv[2]),
  });
  const { port, stop } = await listen(inspector);
  const handlers = ['SIGINT', 'SIGTERM', 'uncaughtException', 'unhandledRejection'].flatMap((name) =>
    process.listeners(name),
  );
  console.log(`Host on port ${port} with ${handlers.length} handlers`);
  process.stdin.resume().once('end', () => void inspector.close().then(stop));
}

/** What an Express application puts before all its routes. */
const middleware = () => [
  require('helmet')(),
  require('cors')({ origin: true, credentials: true }),
  require('compression')({ threshold: 0 }),
  (request, _response, next) => {
    request.user = findUser(request);
    next();
  },
];

module.exports = { basePath, findUser, middleware, run };
