-- Enqueues or schedules one new job.
--
-- KEYS     the queue's list, `queues`, `schedule`
-- args     deadline, queue, dueAt (absent to run it now)
-- raw      the job
-- result   true

--#use sidekiq/lib/writable

local list, queues, schedule, job = KEYS[1], KEYS[2], KEYS[3], ARGV[2]

if args.dueAt then
  requireType(schedule, 'zset')
  call('ZADD', schedule, args.dueAt, job)
else
  requireType(list, 'list')
  requireType(queues, 'set')
  call('SADD', queues, args.queue)
  call('LPUSH', list, job)
end
return 'true'
