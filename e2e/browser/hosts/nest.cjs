const { Module } = require('@nestjs/common');
const { NestFactory } = require('@nestjs/core');
const { basePath, middleware, run } = require('./common.cjs');

// oxlint-disable-next-line typescript/no-extraneous-class -- A module is a class with a decorator
class Application {}
Module({})(Application);

void run(async (inspector) => {
  const app = await NestFactory.create(Application, { logger: false, forceCloseConnections: true });
  app.use(middleware()).useBodyParser('json');
  app.use(basePath, inspector.handler);
  await app.listen(0, '127.0.0.1');
  return { port: app.getHttpServer().address().port, stop: () => app.close() };
});
