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

local function placeOf(state)
  local name = state == 'waiting' and 'wait' or state
  places[state] = places[state] or { key = base .. name, type = KEY_TYPES[name], descending = FINISHED[state] }
  return places[state]
end

-- BullMQ 4 wakes its workers with entries such as `0:0` in the waiting list.
local function isWakeUp(id)
  return id:sub(1, 2) == '0:'
end

-- 'bullmq', 'bullmq-3' or 'bull'; nil where the keys only look like a queue's.
local function kindOf(queueBase)
  local meta = tryCall('HMGET', queueBase .. 'meta', 'opts.maxLenEvents', 'version', 'timestamp') or {}
  local hasSettings = not meta[3] and (meta[1] or (meta[2] and meta[2]:find('^bullmq')))
  if hasSettings or typeOf(queueBase .. 'events') == 'stream' and call('EXISTS', queueBase .. 'id', queueBase .. 'meta') > 0 then
    return typeOf(queueBase .. 'priority') == 'zset' and 'bullmq-3' or 'bullmq'
  end
  if not tonumber(tryCall('GET', queueBase .. 'id') or '') then return nil end
  for _, name in ipairs({ 'wait', 'paused', 'active', 'delayed', 'completed', 'failed' }) do
    if typeOf(queueBase .. name) == KEY_TYPES[name] then return 'bull' end
  end
  return call('EXISTS', queueBase .. 'stalled-check', queueBase .. 'meta-paused') > 0 and 'bull' or nil
end

-- Says what is wrong where one of a queue's keys holds something else.
local function misfitKey(queueBase)
  for name, expected in pairs(KEY_TYPES) do
    local actual = typeOf(queueBase .. name)
    if actual ~= 'none' and actual ~= expected then
      return 'The key ' .. queueBase .. name .. ' is a ' .. actual .. ', where BullMQ keeps a ' .. expected .. '.'
    end
  end
end
