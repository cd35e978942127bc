-- Puts finished jobs back in line, or delayed jobs in line now.
--
-- KEYS[1]  the queue's `meta` key
-- args     deadline, libraryMajor, action, state, resetAttempts, ids, pins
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
local keepsPriority = (queue.version or 0) >= RETRY_KEEPS_PRIORITY

local function relinkToParent(job)
  if not job.parentKey or call('EXISTS', job.parentKey) == 0 then return end
  if tryCall('ZREM', job.parentKey .. ':unsuccessful', job.key) == 1
    or tryCall('HDEL', job.parentKey .. (args.state == 'failed' and ':failed' or ':processed'), job.key) == 1 then
    tryCall('SADD', job.parentKey .. ':dependencies', job.key)
  end
end

-- Most jobs go to the back of the line, and one command takes them all there.
local toBack = {}

local function runAgain(job)
  call('HDEL', job.key, 'finishedOn', 'processedOn', args.state == 'failed' and 'failedReason' or 'returnvalue')
  local priority, isLifo = keepsPriority and job.priority or 0, optionOf(job, 'lifo') == true
  if priority > 0 or isLifo then enqueue(queue, job.id, priority, 'RPUSH') else toBack[#toBack + 1] = job.id end
  relinkToParent(job)
end

local function promote(job)
  local backlog = backlogOf(queue)
  if isWakeUp(call('LINDEX', backlog, 0) or '') then call('LPOP', backlog) end
  enqueue(queue, job.id, job.priority or 0, 'LPUSH')
  call('HSET', job.key, 'delay', 0)
end

local isPromotion = args.state == 'delayed'
local fields = { 'parentKey', 'priority', 'ats', 'atm', 'attemptsMade', isPromotion and 'rjk' or 'opts' }
local jobs, ids = {}, {}

local outcomes = mapJobs(isPromotion and 16 or 11, function(job, _, reason)
  local skip = reason or obstacleTo('retry', args.state, job)
  if skip then return { skip = skip } end
  if editedPayload and isPromotion and isNextOccurrence(job) then
    refuse('This is the next run of a schedule, whose later runs could inherit the edit. Add a job with that payload instead.')
  end
  if job.parentKey then spend(10) end
  local count = #jobs + 1
  jobs[count], ids[count] = job, job.id
  return APPLIED
end, fields)
if #jobs == 0 then return cjson.encode(outcomes) end

-- This write comes first because it frees memory: a full Redis lets a script go on once it has written.
call('ZREM', targetPlace.key, unpack(ids))
for _, job in ipairs(jobs) do
  if editedPayload then call('HSET', job.key, 'data', editedPayload) end
  if args.resetAttempts then call('HDEL', job.key, 'atm', 'ats', 'attemptsMade') end
  if isPromotion then promote(job) else runAgain(job) end
  emit(queue, 'waiting', 'jobId', job.id, 'prev', args.state)
end
if #toBack > 0 then call('LPUSH', backlogOf(queue), unpack(toBack)) end
for _, job in ipairs(jobs) do wake(queue, job) end
return cjson.encode(outcomes)
