import { z } from 'zod';
import { type Flow, FlowNode } from '../../contracts/index.ts';
import type { QueueAddress } from '../ports/index.ts';
import type { RedisConnection } from '../redis/connection.ts';
import { luaList, Script } from '../redis/script.ts';
import { clip } from '../common/text.ts';
import { decodeCursor, encodeToken } from '../common/tokens.ts';
import { metaKey } from './keys.ts';

const PAGE_SIZE = 50;
/** Sifting a huge flow for failed children is cut off here, and the next page goes on with it. */
const SLICES_PER_PAGE = 400;

const Nodes = luaList(
  FlowNode.extend({
    queue: FlowNode.shape.queue.default(null),
    blocks: FlowNode.shape.blocks.default(null),
    name: z.string().transform(clip),
  }),
);

const lineage = new Script('bullmq/lineage', Nodes);
const childSlice = new Script('bullmq/children', z.object({ nodes: Nodes, cursor: z.string() }));

/** Those that block the parent come first. */
const kinds = ['fatal', 'failed', 'unfinished', 'ignored', 'done'] as const;

const FlowCursor = z.object({ kind: z.enum(kinds), cursor: z.string().regex(/^\d{1,14}$/) });
type FlowCursor = z.infer<typeof FlowCursor>;

function positionAfter({ kind }: FlowCursor, cursor: string): FlowCursor | undefined {
  if (cursor !== '0') return { kind, cursor };
  const following = kinds[kinds.indexOf(kind) + 1];
  return following && { kind: following, cursor };
}

export async function readFlow(
  redis: RedisConnection,
  queue: QueueAddress,
  id: string,
  cursor?: string,
): Promise<Flow | null> {
  let position: FlowCursor | undefined = cursor
    ? decodeCursor(cursor, FlowCursor)
    : { kind: 'fatal', cursor: '0' };
  const ancestors = await lineage.read(redis, metaKey(queue), { id });
  const job = ancestors.pop();
  if (!job) return null;

  // A scan may repeat a child, and one that finishes meanwhile is met again as another kind.
  const children = new Map<string, FlowNode>();
  for (let slices = 0; position && children.size < PAGE_SIZE && slices < SLICES_PER_PAGE; slices++) {
    const slice = await childSlice.read(redis, metaKey(queue), { id, ...position });
    for (const node of slice.nodes) children.set(`${node.queue}${node.id}`, node);
    position = positionAfter(position, slice.cursor);
  }
  const hasMore = position && (cursor || children.size < job.children);
  return {
    ancestors,
    job,
    children: [...children.values()],
    nextCursor: hasMore ? encodeToken(position) : null,
  };
}
