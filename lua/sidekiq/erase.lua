-- The last step of obliterate: forgets the name of a queue whose list is empty.
--
-- KEYS     the queue's list, `queues`
-- args     deadline, queue
-- result   false where jobs have arrived since the list was emptied

--#use sidekiq/lib/writable

requireType(KEYS[1], 'list')
if call('EXISTS', KEYS[1]) == 1 then return 'false' end
tryCall('SREM', KEYS[2], args.queue)
return 'true'
