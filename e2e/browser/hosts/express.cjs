const events = require('node:events');
const { basePath, middleware, run } = require('./common.cjs');

const express = require(process.argv[3]);

void run(async (inspector) => {
  const app = express().use(middleware(), express.json(), express.urlencoded({ extended: true }));
  // As a time-out would, the host answers while the console is at work.
  app.get(`${basePath}/timed-out`, (request, response) => {
    inspector.handler(request, response);
    setImmediate(() => response.sendStatus(503));
  });
  app.use(basePath, inspector.handler);
  const server = app.listen(0, '127.0.0.1');
  await events.once(server, 'listening');
  return { port: server.address().port, stop: () => server.close().closeAllConnections() };
});
