import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { availableParallelism, cpus, totalmem, type } from 'node:os';
import { promisify } from 'node:util';
import { findProgram, type ProgramName } from '../../../scripts/programs.mjs';

const { devDependencies } = createRequire(import.meta.url)('../../package.json');

async function versionOf(program: ProgramName) {
  const { stdout } = await promisify(execFile)(findProgram(program), ['--version']);
  return /\d+(\.\d+)+/.exec(stdout)?.[0];
}

/** Linux counts the time in which a virtual machine had work to do but no core. Elsewhere this is NaN. */
function cpuTicks() {
  const totals = type() === 'Linux' ? readFileSync('/proc/stat', 'utf8').split(/\s+/, 9) : [];
  const [, user, nice, system, , , irq, softIrq, stolen] = totals.map(Number);
  return { stolen, wanted: user + nice + system + irq + softIrq + stolen };
}

const ticksAtStart = cpuTicks();

/** A run with much steal has longer times, and more commands over the limit. */
export function describeSteal() {
  const { stolen, wanted } = cpuTicks();
  const percent = (100 * (stolen - ticksAtStart.stolen)) / (wanted - ticksAtStart.wanted);
  return Number.isNaN(percent) ? 'unknown' : `${percent.toFixed(1)}%`;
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
