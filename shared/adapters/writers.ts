import { mapBackends } from '../backends/index.ts';
import { adapters } from './backends.ts';
import { unwrap } from './connection.ts';
import type { AdapterSettings, Connection, WriteGuard, Writer } from './ports/index.ts';

/** A writer is cheap, and is made for each operation. */
export const writers = mapBackends(
  ({ name }) =>
    (connection: Connection, settings: AdapterSettings, guard: WriteGuard): Writer =>
      adapters[name].createWriter(unwrap(connection).forWrites, settings, guard),
);
