-- Taking a deleted job out of its flow.

--#use bullmq/lib/backlog
--#use bullmq/lib/flow

-- A parent that is left with no pending child goes to the front of its queue.
local function unlinkFromParent(job)
  local parent = readDependentParent(job)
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
