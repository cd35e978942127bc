-- A job of a flow, in whichever queue it is. All the queues of a flow share a slot.

--#use bullmq/lib/flow
--#use bullmq/lib/row

local SCORED_STATES = { 'failed', 'completed', 'waiting-children', 'delayed', 'prioritized' }

-- A backlog is too long to search for each node, so a job that is nowhere else is taken to be in it.
local function findState(job)
  if call('EXISTS', job.key) == 0 then return 'missing' end
  if not job.base then return 'unknown' end
  for _, state in ipairs(SCORED_STATES) do
    if tryCall('ZSCORE', job.base .. state, job.id) then return state end
  end
  if call('EXISTS', job.key .. ':lock') == 1 or tryCall('LPOS', job.base .. 'active', job.id, 'MAXLEN', 1000) then
    return 'active'
  end
  return call('EXISTS', job.base .. 'paused') > call('EXISTS', job.base .. 'wait') and 'paused' or 'waiting'
end

local function findBlock(parentKey, key, state)
  if tryCall('ZSCORE', parentKey .. ':unsuccessful', key) then return 'failed' end
  if tryCall('SISMEMBER', parentKey .. ':dependencies', key) ~= 1 then return nil end
  return state == 'failed' and 'failed' or 'unfinished'
end

-- `job` is { key, base, id, parentKey }, without `base` where its queue is gone.
local function readNode(job)
  local state = findState(job)
  return {
    queue = job.base,
    id = job.id,
    name = readType(job.key) == 'hash' and cut(readField(job, 'name')) or '',
    state = state,
    blocks = job.parentKey and findBlock(job.parentKey, job.key, state) or nil,
    children = countChildren(job.key),
  }
end
