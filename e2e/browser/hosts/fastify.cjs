const { basePath, findUser, run } = require('./common.cjs');

void run(async (inspector) => {
  const app = require('fastify')({ forceCloseConnections: true });
  await app.register(require('@fastify/helmet'));
  await app.register(require('@fastify/compress'), { threshold: 0 });
  app.addHook('preHandler', async (request) => {
    request.user = findUser(request);
  });
  app.all(basePath, inspector.handler).all(`${basePath}/*`, inspector.handler);
  await app.listen({ port: 0, host: '127.0.0.1' });
  return { port: app.server.address().port, stop: () => app.close() };
});
