// Preloaded into a console or a command, which then sees another time, user and host.
import { syncBuiltinESMExports } from 'node:module';
import os from 'node:os';

const shiftMs = Number(new URL(import.meta.url).searchParams.get('shiftMs'));
const trueNow = Date.now;
Date.now = () => trueNow() + shiftMs;
globalThis.Date = new Proxy(Date, {
  construct: (target, args, newTarget) =>
    Reflect.construct(target, args.length > 0 ? args : [Date.now()], newTarget),
});

os.userInfo = () => ({ username: 'robin' });
os.hostname = () => 'console.example';
syncBuiltinESMExports();
