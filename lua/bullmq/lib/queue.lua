-- A queue's keys. Every script declares the `meta` key; the others share its base, and so its slot.

--#use common/whole-slot

local KEY_TYPES = {
  wait = 'list', paused = 'list', active = 'list',
  delayed = 'zset', prioritized = 'zset', ['waiting-children'] = 'zset', completed = 'zset', failed = 'zset',
  marker = 'zset', ['repeat'] = 'zset', meta = 'hash', events = 'stream', id = 'string', pc = 'string',
}

local BOOKKEEPING = {
  'events', 'marker', 'id', 'pc', 'limiter', 'stalled', 'stalled-check', 'delay',
  'metrics:completed', 'metrics:completed:data', 'metrics:failed', 'metrics:failed:data', 'meta',
}

local STATES = { 'failed', 'completed', 'delayed', 'prioritized', 'waiting-children', 'active', 'waiting', 'paused' }
local FINISHED = { failed = true, completed = true }

local base = KEYS[1]:sub(1, -#'meta' - 1)
requireWholeSlot(base)

local places = {}

local function toPlace(state)
  local name = state == 'waiting' and 'wait' or state
  places[state] = places[state] or { key = base .. name, type = KEY_TYPES[name], descending = FINISHED[state] }
  return places[state]
end

-- BullMQ 4 wakes its workers with entries such as `0:0` in the waiting list.
local function isWakeUp(id)
  return id:sub(1, 2) == '0:'
end

-- 'bull' or 'bullmq', or nil where the job does not tell. Bull writes `timestamp`, `delay` and `attempts` into
-- every job's options. A BullMQ app can pass all three, so they count only where adds are missing from the stream.
local function libraryOfJob(key, hasUnloggedAdds)
  local job = tryCall('HMGET', key, 'opts', 'name', 'ats') or {}
  local options = job[1]
  if not options then return nil end
  if job[3] then return 'bullmq' end
  if job[2] == '__default__' then return 'bull' end
  if not (hasUnloggedAdds and options:find('"timestamp":', 1, true)) then return 'bullmq' end
  -- Both libraries give a repeating job these options.
  if options:find('"prevMillis":', 1, true) then return nil end
  return options:find('"delay":', 1, true) and options:find('"attempts":[1-9]') and 'bull' or 'bullmq'
end

local function libraryOfNewestJobs(queueBase, hasUnloggedAdds)
  for _, name in ipairs({ 'wait', 'paused', 'active', 'completed', 'failed', 'delayed' }) do
    local key = queueBase .. name
    local id = KEY_TYPES[name] == 'list' and tryCall('LINDEX', key, 0)
      or KEY_TYPES[name] == 'zset' and (tryCall('ZRANGE', key, -1, -1) or {})[1]
    local library = id and libraryOfJob(queueBase .. id, hasUnloggedAdds)
    if library then return library end
  end
end

-- A stream this long was written by BullMQ's producers or workers, and not by a stray pause.
local EVENTS_OF_REAL_USE = 100

-- Any BullMQ client that opens a Bull queue writes `meta`, and its pause writes `events`, so the jobs decide.
local function belongsToBull(queueBase)
  local lastId = tryCall('GET', queueBase .. 'id')
  local adds = tonumber(lastId or '')
  if not adds then return call('EXISTS', queueBase .. 'meta-paused') == 1 end

  -- BullMQ writes two events with every add, and Bull none.
  local events = tryCall('XLEN', queueBase .. 'events') or 0
  local hasUnloggedAdds = events < math.min(2 * adds, EVENTS_OF_REAL_USE)
  local library = libraryOfJob(queueBase .. lastId, hasUnloggedAdds)
    or events < EVENTS_OF_REAL_USE and libraryOfNewestJobs(queueBase, hasUnloggedAdds)
  if library or events >= EVENTS_OF_REAL_USE then return library == 'bull' end

  if call('EXISTS', queueBase .. 'meta-paused', queueBase .. 'limiter:index') > 0 then return true end
  return call('EXISTS', queueBase .. 'events', queueBase .. 'marker', queueBase .. 'prioritized', queueBase .. 'pc') == 0
end

-- 'bullmq', 'bullmq-3' or 'bull'; nil where the keys only look like a queue's.
local function readKind(queueBase)
  local meta = tryCall('HMGET', queueBase .. 'meta', 'opts.maxLenEvents', 'version', 'timestamp') or {}
  local hasSettings = not meta[3] and (meta[1] or (meta[2] and meta[2]:find('^bullmq')))
  if hasSettings or readType(queueBase .. 'events') == 'stream' and call('EXISTS', queueBase .. 'id', queueBase .. 'meta') > 0 then
    if belongsToBull(queueBase) then return 'bull' end
    return readType(queueBase .. 'priority') == 'zset' and 'bullmq-3' or 'bullmq'
  end
  if not tonumber(tryCall('GET', queueBase .. 'id') or '') then return nil end
  for _, name in ipairs({ 'wait', 'paused', 'active', 'delayed', 'completed', 'failed' }) do
    if readType(queueBase .. name) == KEY_TYPES[name] then return 'bull' end
  end
  return call('EXISTS', queueBase .. 'stalled-check', queueBase .. 'meta-paused') > 0 and 'bull' or nil
end

-- BullMQ Pro keeps a group's waiting jobs in the list `groups:<id>`, and the group's id in one of these sets.
local function hasProGroups()
  local keys = { base .. 'groups', base .. 'groups:limit', base .. 'groups:max', base .. 'groups:paused' }
  if call('EXISTS', unpack(keys)) == 0 then return false end
  -- A job called `groups`, or a queue called `<name>:groups`, has keys of other types.
  for _, key in ipairs(keys) do
    local kind = readType(key)
    if kind == 'zset' or kind == 'set' then return true end
  end
  return false
end

-- Says what is wrong where one of a queue's keys holds something else.
local function misfitKey(queueBase)
  for name, expected in pairs(KEY_TYPES) do
    local actual = readType(queueBase .. name)
    if actual ~= 'none' and actual ~= expected then
      return 'The key ' .. queueBase .. name .. ' is a ' .. actual .. ', where BullMQ keeps a ' .. expected .. '.'
    end
  end
end
