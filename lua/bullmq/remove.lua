-- Deletes jobs, for remove, drain, clean and obliterate alike. Children are never deleted with them.
--
-- KEYS[1]  the queue's `meta` key
-- args     deadline, libraryMajor, action, state, targets: [{ id, pin }]
-- result   { skip } or { detail } for each of the first targets

--#use bullmq/lib/writable
--#use bullmq/lib/guards
--#use bullmq/lib/backlog

local queue = openQueue(base)
local removed = 0

-- A parent that is left with no pending child goes to the front of its queue.
local function unlinkFromParent(job)
  local parent = dependentParentOf(job)
  if not parent then return nil end
  call('SREM', parent.key .. ':dependencies', job.key)
  if call('EXISTS', parent.key .. ':dependencies') == 1 then return nil end
  if call('ZREM', parent.base .. 'waiting-children', parent.id) == 0 then return nil end

  local parentQueue = openQueue(parent.base)
  call('RPUSH', backlogOf(parentQueue), parent.id)
  wake(parentQueue, job)
  emit(parentQueue, 'waiting', 'jobId', parent.id, 'prev', 'waiting-children')
  return 'Released its parent, ' .. describeParent(parent)
end

local outcomes = mapWithinBudget(args.targets, 18, function(target)
  local job, found, reason = findTarget(args.state, target)
  local skip = reason or obstacleTo(args.action, args.state, job)
  if skip then return { skip = skip } end

  -- This write comes first because it frees memory: a full Redis lets a script go on once it has written.
  if found.score then call('ZREM', found.key, job.id) else removeFound(found, job.id) end
  removed = removed + 1
  if not job.key then return {} end

  local detail = unlinkFromParent(job)
  deleteKeys(job)
  if args.action == 'remove' then emit(queue, 'removed', 'jobId', job.id, 'prev', found.key:sub(#base + 1)) end
  return { detail = detail }
end)

if args.action == 'clean' and removed > 0 then emit(queue, 'cleaned', 'count', removed) end
return cjson.encode(outcomes)
