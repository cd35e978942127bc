-- A child's link to its parent, which may be in another queue.

--#use bullmq/lib/job

-- `parentKey` cannot be split, since both the queue and the id may hold colons.
local function readParent(job)
  if not job.parentKey then return nil end
  local readable, parent = pcall(cjson.decode, call('HGET', job.key, 'parent') or '')
  if not readable or type(parent) ~= 'table' or type(parent.queueKey) ~= 'string' then return nil end
  local parentBase = parent.queueKey .. ':'
  return { key = job.parentKey, base = parentBase, id = job.parentKey:sub(#parentBase + 1) }
end

-- An ACL may cover one queue alone, and a cluster may keep the parent on another node.
local function hasParentOutOfReach(job)
  return job.parentKey and type(pcallRedis('EXISTS', job.parentKey)) == 'table'
end

-- The parent, if it still counts on this job.
local function readDependentParent(job)
  local parent = readParent(job)
  if parent and tryCall('SISMEMBER', parent.key .. ':dependencies', job.key) == 1 then return parent end
end

local function isWaitingForChildren(parent)
  return tryCall('ZSCORE', parent.base .. 'waiting-children', parent.id)
end

local function describeParent(parent)
  return 'job ' .. parent.id .. ' of ' .. parent.base:sub(1, -2)
end

-- Pending, failed for good, failed and ignored, and done.
local function countChildren(key)
  return (tryCall('SCARD', key .. ':dependencies') or 0) + (tryCall('ZCARD', key .. ':unsuccessful') or 0)
    + (tryCall('HLEN', key .. ':failed') or 0) + (tryCall('HLEN', key .. ':processed') or 0)
end

local function isInFlow(job)
  return not not job.parentKey or countChildren(job.key) > 0
end

local function hasPendingChild(job)
  return call('EXISTS', job.key .. ':dependencies') == 1
end

-- The parent, if it has failed or is marked to fail when a worker next takes it.
local function readFailedParent(job)
  local parent = readParent(job)
  if not parent then return nil end
  if tryCall('ZSCORE', parent.base .. 'failed', parent.id) or tryCall('HEXISTS', parent.key, 'defa') == 1 then return parent end
end
