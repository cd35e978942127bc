import { startPostgres } from './postgres.ts';

export default async function setUp() {
  const postgres = await startPostgres();
  process.env.TEST_POSTGRES_URL = postgres.url;
  return () => postgres.close();
}
