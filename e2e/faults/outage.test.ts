import { expect, onTestFinished, test } from 'vitest';
import { outages, walkRoutes } from './outage.ts';
import { startStack } from './stack.ts';

const needingRedis = [
  'GET /queues/{queue}/jobs',
  'GET /queues/{queue}/job',
  'GET /scans/{id}/jobs',
  'GET /scans/{id}/fields',
  'GET /scans/{id}/breakdown',
  'GET /scans/{id}/export',
  'GET /operations/{id}/results',
  'POST /operations/preview',
];
const needingNone = /^GET \/(audit|report|metrics|queues$|stream|operations\/{id}(\/jobs|\/follow-ups)?$)/;

test.each(Object.keys(outages))(
  'with Redis %s every route answers, and nothing lands later',
  async (outage) => {
    const stack = await startStack();
    onTestFinished(() => stack.close());
    const { answers, before, after } = await walkRoutes(stack, outage);
    const answerOf = (route) => answers.find((answer) => answer.route === route);
    const isUnavailable = ({ status, text }) => status === 503 && text.includes('redis_unavailable');

    expect(answers.filter((answer) => answer.status >= 500 && !isUnavailable(answer))).toEqual([]);
    expect(needingRedis.filter((route) => !isUnavailable(answerOf(route)))).toEqual([]);
    expect(answers.filter(({ route, status }) => needingNone.test(route) && status !== 200)).toEqual([]);
    expect(JSON.parse(answerOf('GET /find').text).complete).toBe(false);
    const { entries } = await stack.get('/audit?status=failed');
    const failed = entries.map(({ action }) => action);
    expect(failed).toEqual(expect.arrayContaining(['pause', 'drain', 'retry', 'obliterate']));
    // An undo and a continuation of one removal exclude each other.
    expect(failed.filter((action) => ['undo', 'remove'].includes(action))).not.toEqual([]);
    expect(after).toEqual(before);
  },
);
