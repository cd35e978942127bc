import { execFile } from 'node:child_process';
import { createRequire } from 'node:module';
import { availableParallelism, cpus, totalmem, type } from 'node:os';
import { promisify } from 'node:util';
import { findProgram, type ProgramName } from '../../../scripts/programs.mjs';

const { devDependencies } = createRequire(import.meta.url)('../../package.json');

async function versionOf(program: ProgramName) {
  const { stdout } = await promisify(execFile)(findProgram(program), ['--version']);
  return /\d+(\.\d+)+/.exec(stdout)?.[0];
}

export async function describeMachine() {
  return [
    `${availableParallelism()} cores of ${cpus()[0]?.model}`,
    `${Math.round(totalmem() / 2 ** 30)} GiB`,
    type(),
    `Node ${process.versions.node}`,
    `Redis ${await versionOf('redis')}`,
    `Chromium ${await versionOf('chromium')}`,
    `bull-board ${devDependencies['@bull-board/api']} on BullMQ ${devDependencies.bullmq}`,
  ].join(', ');
}
