import { fileURLToPath } from 'node:url';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { onTestFinished } from 'vitest';
import { scrubbedEnvironment } from './console.ts';
import { temporaryFolder } from './inspector.ts';

export const mcpPath = fileURLToPath(new URL('../../dist/mcp.js', import.meta.url));

/** The SDK's real client, talking to the built MCP server. Both close with the test. */
export async function connectAgent({
  redisUrl,
  dataDir = temporaryFolder(),
  command = [mcpPath],
  env = {},
  clientOptions = {},
}) {
  const client = new Client({ name: 'test-agent', version: '1.0.0' }, clientOptions);
  const variables = scrubbedEnvironment({ REDIS_URL: redisUrl, QUEUE_INSPECTOR_DATA_DIR: dataDir, ...env });
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: command, env: variables, stderr: 'ignore' }),
  );
  onTestFinished(() => client.close());

  /** Returns a tool's parsed result, or throws its error text. */
  async function call(name, input?) {
    const { content, isError } = await client.callTool({ name, arguments: input });
    if (isError) throw new Error(content[0].text);
    return JSON.parse(content[0].text);
  }
  return { client, call, dataDir };
}
