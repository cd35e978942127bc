-- Keeps the `paused` list short enough for any client to resume.
--
-- Version 6's resume script moves 7,000 parked jobs a call, and some ports call it only once. The rest cannot
-- stay in `wait`, which version 5's resume overwrites. So they wait in `prioritized`, which no resume touches
-- and every version's workers serve, with scores below those of any real priority.

--#use bullmq/lib/queue

local MOST_PARKED = 7000
local BELOW_PRIORITIES = '(4294967296'
-- Halfway there, to leave room at both ends.
local FIRST_SCORE = 2 ^ 31
local MOVED_AT_ONCE = 500

-- A wrong hint can strand jobs in `paused` here, but not lose them.
local function limitsParked(queue)
  return queue.paused and (queue.libraryVersion or math.huge) >= 6e6
end

local function addToOverflow(queue, ids, score, step)
  local scored = {}
  for index, id in ipairs(ids) do
    if not isWakeUp(id) then
      scored[#scored + 1] = string.format('%.0f', score + index * step)
      scored[#scored + 1] = id
    end
  end
  if #scored > 0 then call('ZADD', queue.base .. 'prioritized', unpack(scored)) end
end

local function scoreAt(queue, rank)
  return tonumber(call('ZRANGE', queue.base .. 'prioritized', rank, rank, 'WITHSCORES')[2])
end

-- Moves up to `most` jobs from the back of `paused` to the front of the overflow. Returns whether more should go.
local function trimParked(queue, most)
  if not limitsParked(queue) then return false end
  local parked = queue.base .. 'paused'
  local excess = call('LLEN', parked) - MOST_PARKED
  local count = math.min(excess, most)
  if count <= 0 then return false end
  addToOverflow(queue, call('LRANGE', parked, 0, count - 1), math.min(scoreAt(queue, 0) or FIRST_SCORE, FIRST_SCORE), -1)
  call('LTRIM', parked, count, -1)
  return excess > count
end

-- Puts jobs behind the overflow, and returns false where there is none.
local function joinOverflow(queue, ids)
  local size = limitsParked(queue) and call('ZCOUNT', queue.base .. 'prioritized', '-inf', BELOW_PRIORITIES) or 0
  if size > 0 then addToOverflow(queue, ids, scoreAt(queue, size - 1), 1) end
  return size > 0
end

-- Moves the front of the overflow to the back of `paused`, and returns whether it is all there.
local function parkOverflow()
  local ids = call('ZRANGEBYSCORE', base .. 'prioritized', '-inf', BELOW_PRIORITIES, 'LIMIT', 0, MOVED_AT_ONCE)
  if #ids == 0 then return true end
  call('LPUSH', base .. 'paused', unpack(ids))
  call('ZREM', base .. 'prioritized', unpack(ids))
  return #ids < MOVED_AT_ONCE
end
