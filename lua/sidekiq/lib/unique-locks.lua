-- A job's hold on a lock of sidekiq-unique-jobs. A `lock` is { key, jid, limit, indexes }.
--
-- <key>:LOCKED  a hash with a field for each jid that holds the lock
-- <key>         before version 9, the jid that last asked for it
-- <key>:INFO    before version 9, an optional description
-- indexes       sorted sets of the keys, for the gem's reaper and its page

--#use common/copies

local function holdersKey(lock)
  return lock.key .. ':LOCKED'
end

local function readHold(lock)
  spend(3)
  return tryCall('HGET', holdersKey(lock), lock.jid)
end

-- With a `lock_limit`, other jobs may hold the same lock, and they keep it.
local function releaseHold(lock)
  if not readHold(lock) then return end
  spend(12)
  call('HDEL', holdersKey(lock), lock.jid)
  if tryCall('GET', lock.key) == lock.jid then call('UNLINK', lock.key) end
  if call('EXISTS', holdersKey(lock)) == 1 then return end
  call('UNLINK', lock.key .. ':INFO')
  for _, index in ipairs(lock.indexes) do tryCall('ZREM', index, lock.key) end
end

-- { key, jid, limit, value, holders, strings, scores }, or nil where the job does not hold it.
-- Releases must go on reading this.
local function copyHold(lock)
  local value = readHold(lock)
  if not value then return nil end
  spend(20)
  local hold = { key = lock.key, jid = lock.jid, limit = lock.limit, value = value, strings = {}, scores = {} }
  hold.holders = copyLock(holdersKey(lock))
  local info = tryCall('GET', lock.key .. ':INFO')
  if info then table.insert(hold.strings, { text = info, life = copyLock(lock.key .. ':INFO') }) end
  if tryCall('GET', lock.key) == lock.jid then table.insert(hold.strings, { text = lock.jid, life = copyLock(lock.key) }) end
  for _, index in ipairs(lock.indexes) do hold.scores[index] = tryCall('ZSCORE', index, lock.key) or nil end
  return hold
end

-- Put back without its hold, the job would be dropped by its worker, or run beside its twin.
local function isHoldTaken(hold)
  if not isLive(hold.holders) or readHold(hold) then return false end
  local holders = tryCall('HLEN', holdersKey(hold))
  return not holders or holders >= hold.limit
end

local function restoreHold(hold)
  if not isLive(hold.holders) then return end
  spend(20)
  local key, expiresAt = holdersKey(hold), hold.holders.expiresAt
  local isFirst = call('EXISTS', key) == 0
  call('HSET', key, hold.jid, hold.value)
  if isFirst and expiresAt then call('PEXPIREAT', key, string.format('%.0f', expiresAt)) end
  for _, stored in ipairs(hold.strings) do
    if not isLockTaken(stored.life) then restoreLock(stored.life, stored.text) end
  end
  for index, score in pairs(hold.scores) do tryCall('ZADD', index, 'NX', score, hold.key) end
end
