import { readFileSync } from 'node:fs';

export const readRecording = (version) =>
  JSON.parse(readFileSync(new URL(`recordings/sidekiq-${version}.json`, import.meta.url), 'utf8'));
