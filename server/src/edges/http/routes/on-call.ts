import { CloseAlert, Mute, NewMute, NewNote, Note, Notes, OpenWork } from '@queue-inspector/shared/contracts';
import { z } from 'zod';
import { contract, type Routes } from '../common/context.ts';

const params = z.object({ queue: z.string() });

export const onCallRoutes: Routes = (api, { inspector }) => {
  const { alerts, mutes, notes, sampler } = inspector;
  const showAtOnce = () => sampler.announceChange([]);

  api.get('/open-work', contract('What the next person on call inherits', OpenWork), ({ caller }) =>
    inspector.readOpenWork(caller),
  );

  api.post(
    '/queues/:queue/mute',
    {
      config: { action: 'mute' },
      ...contract('Send no alerts for a queue until a time', Mute, { params, body: NewMute }),
    },
    ({ caller, params, body }) => mutes.mute(caller, params.queue, body).finally(showAtOnce),
  );

  api.delete('/queues/:queue/mute', contract('Lift a mute', Mute, { params }), ({ caller, params }) =>
    mutes.unmute(caller, params.queue).finally(showAtOnce),
  );

  api.post(
    '/alerts/:alert/close',
    contract('Resolve an alert by hand, and answer the open work that is left', OpenWork, {
      params: z.object({ alert: z.string() }),
      body: CloseAlert.nullish(),
    }),
    ({ caller, params, body }) =>
      alerts.close(caller, params.alert, body?.reason).then(() => inspector.readOpenWork(caller)),
  );

  api.get(
    '/queues/:queue/notes',
    contract('A queue’s notes', Notes, { params }),
    async ({ caller, params }) => ({
      notes: await notes.list(caller, params.queue),
    }),
  );

  api.post(
    '/queues/:queue/notes',
    contract('Add a note to a queue', Note, { params, body: NewNote }),
    ({ caller, params, body }) => notes.add(caller, params.queue, body.text),
  );

  api.delete(
    '/queues/:queue/notes/:note',
    contract('Delete a note, as its author or an admin', Note, {
      params: params.extend({ note: z.string() }),
    }),
    ({ caller, params }) => notes.remove(caller, params.queue, params.note),
  );
};
