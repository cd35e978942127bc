-- A queue's keys. Every script declares the `pending` key; the others share its base, and so its slot.

--#use common/whole-slot

local KEY_TYPES = {
  pending = 'list', active = 'list',
  scheduled = 'zset', retry = 'zset', archived = 'zset', completed = 'zset',
  lease = 'zset', aggregation_sets = 'zset', groups = 'set', paused = 'string',
}

-- Each of these is one key. Aggregating tasks are spread over a key for each group.
local STATES = { 'pending', 'active', 'scheduled', 'retry', 'archived', 'completed' }

local base = KEYS[1]:sub(1, -#'pending' - 1)
requireWholeSlot(base)

local function toPlace(state, group)
  if state == 'aggregating' then return { key = base .. 'g:' .. group, type = 'zset', group = group } end
  return { key = base .. state, type = KEY_TYPES[state], descending = state == 'archived' or state == 'completed' }
end

local function readSize(place)
  return tryCall(place.type == 'list' and 'LLEN' or 'ZCARD', place.key)
end

-- A server takes a batch out of a group to merge it, and keeps it under a key that looks like a group's.
local function isBatch(place)
  return place.group and tryCall('ZSCORE', base .. 'aggregation_sets', place.key)
end

local function hasTasks()
  for _, state in ipairs(STATES) do
    if (readSize(toPlace(state)) or 0) > 0 then return true end
  end
  return (tryCall('SCARD', base .. 'groups') or 0) > 0
end

-- Says what is wrong where one of a queue's keys holds something else.
local function misfitKey()
  for name, expected in pairs(KEY_TYPES) do
    local actual = readType(base .. name)
    if actual ~= 'none' and actual ~= expected then
      return 'The key ' .. base .. name .. ' is a ' .. actual .. ', where Asynq keeps a ' .. expected .. '.'
    end
  end
end
