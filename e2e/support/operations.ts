import { until } from './until.ts';

/** Takes the API's answer to a command, and returns its operation once that has ended. Throws if it was refused. */
export function waitForEnd(api, { status, body }) {
  if (status >= 300) throw new Error(`The command was refused: ${JSON.stringify(body.error)}`);
  return until(`the ${body.action} to end`, async () => {
    const { body: operation } = await api.get(`/operations/${body.id}`);
    return operation.status !== 'running' && operation;
  });
}
