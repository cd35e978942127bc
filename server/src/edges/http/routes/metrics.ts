import { buildMetrics } from './gauges.ts';
import type { Routes } from '../common/context.ts';

/** Outside the API, where Prometheus looks by default. */
export const metricsRoutes: Routes = (app, { inspector }) => {
  app.get('/metrics', { schema: { hide: true } }, async (request, reply) => {
    const registry = buildMetrics(await inspector.sampler.current(request.caller));
    return reply.type(registry.contentType).send(await registry.metrics());
  });
};
