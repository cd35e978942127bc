import { describe } from 'vitest';
import { redisForFile } from '../../support/inspector.ts';
import { testAgreementWith } from './agreement.ts';
import { recordLibrary } from './recorder.ts';

const redis = await redisForFile();
const recording = await recordLibrary(redis);

describe(`the installed Sidekiq ${recording.version}`, () => testAgreementWith(recording, redis));
