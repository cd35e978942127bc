import { z } from 'zod';
import { skipReasons } from '../../contracts/index.ts';
import { keysOf } from '../../contracts/primitives.ts';
import type { QueueAddress, Reader } from '../adapter.ts';
import type { RedisLink } from './link.ts';
import { AttachingScript, luaList, Script } from './script.ts';
import { columnsOf } from './targets.ts';
import { ChangesReply } from './walk.ts';

const Copies = luaList(z.union([z.object({ copy: z.number() }), z.object({ skip: keysOf(skipReasons) })]));

/** Copies jobs, for a backend that keeps each in a hash and has these two scripts in `folder`. */
export function copying(folder: string, keyOf: (queue: QueueAddress) => string) {
  const copy = new AttachingScript(`${folder}/copy`, Copies);
  const inspectCopies = new Script(`${folder}/inspect-copies`, ChangesReply);

  return (link: RedisLink): Pick<Reader, 'copy' | 'inspectCopies'> => ({
    async copy(queue, selection, targets) {
      const { answer, attachments } = await copy.read(link, keyOf(queue), {
        ...selection,
        ...columnsOf(targets),
      });
      return answer.map((each) => ('skip' in each ? each.skip : (attachments[each.copy] ?? 'missing')));
    },

    inspectCopies: (queue, _state, copies) => inspectCopies.read(link, keyOf(queue), {}, copies),
  });
}
