import { Command } from 'commander';
import { createInspector } from '../../index.ts';
import { silentLog } from '../../lib/log.ts';
import { readSettings, withRedisOptions } from './options.ts';

const marks = { ok: 'ok     ', warning: 'warning', problem: 'PROBLEM' };

export const doctorCommand = withRedisOptions(new Command('doctor'))
  .description('say what can be reached, what was found, what is blocked, and the fix')
  .action(async (_flags, command: Command) => {
    const inspector = createInspector(readSettings(command), silentLog);
    for await (const { about, findings } of inspector.examine()) {
      console.log(about);
      for (const { level, text, fix } of findings) {
        console.log(`  ${marks[level]}  ${text}${fix ? `\n           ${fix}` : ''}`);
        if (level === 'problem') process.exitCode = 1;
      }
    }
    await inspector.close();
  });
