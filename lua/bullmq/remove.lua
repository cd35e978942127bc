-- Deletes jobs, for remove, drain, clean and obliterate alike. Children are never deleted with them.
--
-- KEYS[1]  the queue's `meta` key
-- args     deadline, libraryMajor, action, state, ids, pins
-- result   { skip } or { detail } for each of the first targets

--#use bullmq/lib/writable
--#use bullmq/lib/targets
--#use bullmq/lib/guards
--#use bullmq/lib/backlog

local queue = openQueue(base)

-- A parent that is left with no pending child goes to the front of its queue.
local function unlinkFromParent(job)
  local parent = dependentParentOf(job)
  if not parent then return nil end
  call('SREM', parent.key .. ':dependencies', job.key)
  if call('EXISTS', parent.key .. ':dependencies') == 1 then return nil end
  if call('ZREM', parent.base .. 'waiting-children', parent.id) == 0 then return nil end

  local parentQueue = openQueue(parent.base)
  pushToFront(parentQueue, parent.id)
  -- The guards did not read the counters, which tell how to wake the workers.
  wake(parentQueue, readJob(job.id))
  emit(parentQueue, 'waiting', 'jobId', parent.id, 'prev', 'waiting-children')
  return 'Released its parent, ' .. describeParent(parent)
end

local jobs, ids, founds, positions = {}, {}, {}, {}

-- Only `remove` writes an event for each job.
local outcomes = mapJobs(args.action == 'remove' and 13 or 10, function(job, found, reason, index)
  local skip = reason or obstacleTo(args.action, args.state, job)
  if skip then return { skip = skip } end
  if job.parentKey then spend(20) end
  if job.dedupId then spend(5) end
  local count = #jobs + 1
  jobs[count], ids[count], founds[count], positions[count] = job, job.id, found, index
  return APPLIED
end)
if #jobs == 0 then return cjson.encode(outcomes) end

-- This write comes first because it frees memory: a full Redis lets a script go on once it has written.
if targetPlace.type == 'zset' then call('ZREM', targetPlace.key, unpack(ids)) else removeAllFound(founds, ids) end

for index, job in ipairs(jobs) do
  local detail = job.parentKey and unlinkFromParent(job)
  if detail then outcomes[positions[index]] = { detail = detail } end
  if job.key and args.action == 'remove' then
    emit(queue, 'removed', 'jobId', job.id, 'prev', (founds[index].key or targetPlace.key):sub(#base + 1))
  end
end
deleteKeys(jobs)

-- An emptied queue that has a counter and no stream would be taken for Bull's, and could not be undone.
local hasLostStream = call('EXISTS', base .. 'events') == 0 and call('EXISTS', base .. 'id') == 1
if args.action == 'clean' or hasLostStream then emit(queue, 'cleaned', 'count', #jobs) end
return cjson.encode(outcomes)
