import { homedir } from 'node:os';
import { resolve } from 'node:path';

/** No shell has seen a path in a file or a URL, so `~` is still in it. */
export const pathFrom = (folder: string, path: string): string =>
  resolve(folder, path.replace(/^~(?=$|[/\\])/, homedir));
