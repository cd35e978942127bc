import { metricsOf } from '../../monitoring/metrics.ts';
import type { Routes } from '../context.ts';

/** Outside the API, where Prometheus looks by default, so it asks for the caller itself. */
export const metricsRoutes: Routes = (app, { core, signIns }, done) => {
  app.get('/metrics', { schema: { hide: true } }, async (request, reply) => {
    signIns.callerOf(request);
    const registry = metricsOf(await core.sampler.current());
    return reply.type(registry.contentType).send(await registry.metrics());
  });

  done();
};
