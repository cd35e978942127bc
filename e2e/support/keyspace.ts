const readers = {
  string: (client, key) => client.get(key),
  list: (client, key) => client.lrange(key, 0, -1),
  set: async (client, key) => (await client.smembers(key)).sort(),
  zset: (client, key) => client.zrange(key, 0, -1, 'WITHSCORES'),
  hash: (client, key) => client.hgetall(key),
  // Entry ids are times, which differ between two runs.
  stream: async (client, key) => (await client.xrange(key, '-', '+')).map(([, fields]) => fields.join(' ')),
};

/** Every key and value, in a form that compares and diffs well. */
export async function readKeyspace(client) {
  const keyspace = {};
  for (const key of (await client.keys('*')).sort())
    keyspace[key] = await readers[await client.type(key)]?.(client, key);
  return keyspace;
}

/** Without BullMQ's events and its workers' wake-up marker, which an undo does not take back. */
export async function readJobKeys(client) {
  const keyspace = Object.entries(await readKeyspace(client));
  return Object.fromEntries(keyspace.filter(([key]) => !/:(events|marker)$/.test(key)));
}

/** Returns a function that puts Redis back as it is now. */
export async function checkpoint(client) {
  const keys = await client.keys('*');
  const saved = await Promise.all(
    keys.map(async (key) => [key, await client.pttl(key), await client.dumpBuffer(key)]),
  );
  return async () => {
    await client.flushdb();
    for (const [key, ttl, value] of saved) if (value) await client.restore(key, Math.max(ttl, 0), value);
  };
}

/** How many writes Redis has taken since it started. */
export async function writeCount(client) {
  return Number(/rdb_changes_since_last_save:(\d+)/.exec(await client.info('persistence'))[1]);
}

/** How many times Redis has run a command, from scripts too. */
export async function callCount(client, command) {
  return Number(
    new RegExp(`cmdstat_${command}:calls=(\\d+)`).exec(await client.info('commandstats'))?.[1] ?? 0,
  );
}

/** How many commands Redis has run, with those inside scripts and this one. */
export async function countCommands(client) {
  return Number(/^total_commands_processed:(\d+)/m.exec(await client.info('stats'))[1]);
}
