import { chmodSync, existsSync, mkdtempSync, readFileSync, rmSync, statfsSync } from 'node:fs';

const MEMORY = '/dev/shm';
const BYTES_NEEDED = 4 * 2 ** 30;

/** Keeps the tests' temporary files in memory where there is room, since waiting for the disk takes a third of their time. */
export function keepTemporaryFilesInMemory() {
  if (!existsSync(MEMORY) || !existsSync('/proc/mounts')) return;
  const { bavail, bsize } = statfsSync(MEMORY);
  // Some tests run programs that they have written.
  if (bavail * bsize < BYTES_NEEDED || / \/dev\/shm .*noexec/.test(readFileSync('/proc/mounts', 'utf8')))
    return;
  const folder = mkdtempSync(`${MEMORY}/queue-inspector-`);
  // Under root, PostgreSQL runs as another user.
  chmodSync(folder, 0o711);
  process.env.TMPDIR = folder;
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
}
