-- Moves jobs from a shared set to the back of their queue.
--
-- KEYS     the set, the queue's list, `queues`, then for an edited retry each job's `it-<jid>`
-- args     deadline, queue, places: [{ score }]
-- raw      for each place, the member as it is and as it is to be enqueued
-- result   { detail } or { skip } for each of the first places

--#use sidekiq/lib/writable
--#use sidekiq/lib/iteration

local set, list, queues = KEYS[1], KEYS[2], KEYS[3]
requireType(set, 'zset')
requireType(list, 'list')
requireType(queues, 'set')

local index = 0
return cjson.encode(mapWithinBudget(args.places, 20, function(place, position)
  index = index + 2
  local member, enqueued = ARGV[index], ARGV[index + 1]
  spendOnBytes(3 * #member)
  if not isScored(set, member, place.score) then return { skip = 'changed' } end
  -- The removal comes last, so that a command Redis refuses cannot lose the job.
  call('SADD', queues, args.queue)
  call('LPUSH', list, enqueued)
  call('ZREM', set, member)
  local iteration = KEYS[3 + position]
  return { detail = iteration and restartIteration(iteration) }
end))
