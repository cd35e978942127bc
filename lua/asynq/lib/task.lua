-- A task's hash.

--#use asynq/lib/queue
--#use asynq/lib/message

-- Redis cannot read part of a field, and copying one costs about 2 ms a megabyte.
local READABLE_BYTES = 6 * 1024 * 1024

-- `key` is absent where the id has no hash, or has one in another state: that is a later task with the same id.
local function readTask(id, state)
  local key = base .. 't:' .. id
  local fields = tryCall('HMGET', key, 'state', 'pending_since', 'unique_key', 'group')
  if not fields or not fields[1] or (state and fields[1] ~= state) then return { id = id, bytes = 0 } end
  return {
    id = id,
    key = key,
    state = fields[1],
    -- Nanoseconds, too many digits for a Lua number. Outside `pending` it is a leftover.
    pendingSince = fields[1] == 'pending' and fields[2] or nil,
    lock = fields[3] or nil,
    group = fields[4] or nil,
    bytes = call('HSTRLEN', key, 'msg'),
  }
end

local function readStoredBytes(task, most)
  if task.bytes == 0 or task.bytes > (most or READABLE_BYTES) then return nil end
  spendOnBytes(task.bytes)
  return call('HGET', task.key, 'msg')
end

-- Nil where the message is missing, too large to read or no message.
local function loadMessage(task, most)
  local bytes = readStoredBytes(task, most)
  spend(10)
  return bytes and parseMessage(bytes)
end

local function pendingSinceMs(task)
  return task.pendingSince and tonumber(task.pendingSince:sub(1, -7))
end

local function isOrphan(task, now)
  local leaseEnd = tryCall('ZSCORE', base .. 'lease', task.id)
  return not leaseEnd or tonumber(leaseEnd) < now
end

-- An active task stores no start time, but its next run follows a failure.
local function countFailures(task)
  local message = loadMessage(task, QUICK_BYTES)
  local failedAt = message and numberIn(message, 'lastFailedAt') or 0
  return failedAt > 0 and numberIn(message, 'retried') .. '@' .. failedAt or ''
end

-- Tells this stay in a state from a later one. A grouped task's version also says where to look for it.
local function toVersion(task, place, score)
  if place.group then return score .. ':' .. place.group end
  if task.state == 'active' then return countFailures(task) end
  return score or task.pendingSince or ''
end

local function groupIn(version)
  return version and version:match(':(.*)')
end

-- A task that came through a group names its lock only in its message.
local function lockHeldBy(task)
  local message = not task.lock and task.group and loadMessage(task)
  local lock = task.lock or message and textIn(message, 'uniqueKey')
  local isOurs = lock and lock:sub(1, #base) == base
  return isOurs and tryCall('GET', lock) == task.id and lock
end
