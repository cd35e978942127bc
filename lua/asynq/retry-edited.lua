-- Puts one task at the back of `pending` with another payload.
--
-- KEYS[1]  the queue's `pending` key
-- args     deadline, state, id, version
-- raw      the payload
-- result   { skip } or {}

--#use asynq/lib/writable
--#use asynq/lib/enqueue
--#use asynq/lib/leave
--#use asynq/lib/rewrite

local task, found, reason = findTarget(args.state, args.id, args.version)
local skip = reason or whyNotRewritable(task) or findSkipReason('retry', args.state, task, found)
if skip then return cjson.encode({ skip = skip }) end

local edited = rewrite(task.message, 'payload', ARGV[2])
leave(task, found)
enqueue(task.id, 'msg', edited)
return '{}'
