-- Puts finished jobs back in line, or delayed jobs in line now.
--
-- KEYS[1]  the queue's `meta` key
-- args     deadline, libraryMajor, state, resetAttempts, ids, pins
-- raw      a payload to replace that of the one target, or nothing
-- result   { skip } or {} for each of the first targets

--#use bullmq/lib/writable
--#use bullmq/lib/targets
--#use bullmq/lib/guards
--#use bullmq/lib/backlog

-- The first version whose own retry honours a job's priority.
local RETRY_KEEPS_PRIORITY = versionNumber('bullmq:6.3.15')

local queue = openQueue(base)
local editedPayload = ARGV[2]

local function priorityOf(job)
  return tonumber(call('HGET', job.key, 'priority')) or 0
end

local function relinkToParent(job)
  if not job.parentKey or call('EXISTS', job.parentKey) == 0 then return end
  if tryCall('ZREM', job.parentKey .. ':unsuccessful', job.key) == 1
    or tryCall('HDEL', job.parentKey .. (args.state == 'failed' and ':failed' or ':processed'), job.key) == 1 then
    tryCall('SADD', job.parentKey .. ':dependencies', job.key)
  end
end

local function runAgain(job)
  call('HDEL', job.key, 'finishedOn', 'processedOn', args.state == 'failed' and 'failedReason' or 'returnvalue')
  local keepsPriority = (queue.version or 0) >= RETRY_KEEPS_PRIORITY
  enqueue(queue, job.id, keepsPriority and priorityOf(job) or 0, optionsOf(job, 'lifo').lifo == true and 'RPUSH' or 'LPUSH')
  relinkToParent(job)
end

local function promote(job)
  local backlog = backlogOf(queue)
  if isWakeUp(call('LINDEX', backlog, 0) or '') then call('LPOP', backlog) end
  enqueue(queue, job.id, priorityOf(job), 'LPUSH')
  call('HSET', job.key, 'delay', 0)
end

local requeue = args.state == 'delayed' and promote or runAgain

return cjson.encode(mapJobs(16, function(job, _, reason)
  local skip = reason or obstacleTo('retry', args.state, job)
  if skip then return { skip = skip } end
  if editedPayload and args.state == 'delayed' and isNextOccurrence(job) then
    refuse('This is the next run of a schedule, whose later runs could inherit the edit. Add a job with that payload instead.')
  end

  call('ZREM', targetPlace.key, job.id)
  if editedPayload then call('HSET', job.key, 'data', editedPayload) end
  if args.resetAttempts then call('HDEL', job.key, 'atm', 'ats', 'attemptsMade') end
  requeue(job)
  wake(queue, job)
  emit(queue, 'waiting', 'jobId', job.id, 'prev', args.state)
  return APPLIED
end))
