-- Puts finished jobs back in line, or delayed jobs in line now.
--
-- KEYS[1]  the queue's `meta` key
-- args     deadline, libraryMajor, state, targets: [{ id, pin }]
-- result   { skip } or {} for each of the first targets

--#use bullmq/lib/writable
--#use bullmq/lib/guards
--#use bullmq/lib/backlog

-- The first version whose own retry honours a job's priority.
local RETRY_KEEPS_PRIORITY = versionNumber('bullmq:6.3.15')

local queue = openQueue(base)

local function priorityOf(job)
  return tonumber(call('HGET', job.key, 'priority')) or 0
end

local function enqueue(job, priority, push)
  if priority > 0 then
    local order = call('INCR', base .. 'pc') % 2 ^ 32
    call('ZADD', base .. 'prioritized', string.format('%.0f', priority * 2 ^ 32 + order), job.id)
  else
    call(push, backlogOf(queue), job.id)
  end
  wake(queue, job)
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
  enqueue(job, keepsPriority and priorityOf(job) or 0, optionsOf(job).lifo == true and 'RPUSH' or 'LPUSH')
  relinkToParent(job)
end

local function promote(job)
  local backlog = backlogOf(queue)
  if isWakeUp(call('LINDEX', backlog, 0) or '') then call('LPOP', backlog) end
  enqueue(job, priorityOf(job), 'LPUSH')
  call('HSET', job.key, 'delay', 0)
end

local requeue = args.state == 'delayed' and promote or runAgain

return cjson.encode(mapWithinBudget(args.targets, 30, function(target)
  local job, found, reason = findTarget(args.state, target)
  local skip = reason or obstacleTo('retry', args.state, job)
  if skip then return { skip = skip } end

  call('ZREM', found.key, job.id)
  requeue(job)
  emit(queue, 'waiting', 'jobId', job.id, 'prev', args.state)
  return {}
end))
