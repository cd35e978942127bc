import type { ToolAnnotations } from '@modelcontextprotocol/server';
import type { z } from 'zod';
import type { Settings } from '../../config/settings.ts';
import type { Inspector } from '../../index.ts';
import type { Log } from '../../lib/log.ts';
import type { Caller } from '../../services/permissions/caller.ts';

export interface Services {
  inspector: Inspector;
  settings: Settings;
  log: Log;
}

export interface Call extends Services {
  caller: Caller;
  /** Aborts when the client cancels. */
  signal: AbortSignal;
}

export interface Tool<Input extends z.ZodObject = z.ZodObject> {
  name: string;
  description: string;
  input: Input;
  /** Given by a tool that writes. Such a tool does not exist in read-only mode. */
  writes?: Required<Pick<ToolAnnotations, 'destructiveHint' | 'idempotentHint'>>;
  run(input: z.output<Input>, call: Call): Promise<object>;
}

export const defineTool = <Input extends z.ZodObject>(tool: Tool<Input>): Tool => tool;
