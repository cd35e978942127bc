-- Adds a task, pending or scheduled.
--
-- KEYS[1]  the queue's `pending` key
-- args     deadline, id, delayMs
-- raw      its message
-- result   { skip } or {}

--#use asynq/lib/writable
--#use asynq/lib/enqueue

local key = base .. 't:' .. args.id
if call('EXISTS', key) == 1 then return cjson.encode({ skip = 'id-taken' }) end

if args.delayMs > 0 then
  call('HSET', key, 'msg', ARGV[2], 'state', 'scheduled')
  call('ZADD', base .. 'scheduled', math.floor(clock[1] + clock[2] / 1e6 + args.delayMs / 1000), args.id)
else
  enqueue(args.id, 'msg', ARGV[2])
end
return '{}'
