-- Walks a sorted set by (score, member), which stays right while members come and go and scores tie.
-- Scores are kept as strings throughout, because Lua would round them to 14 digits.

--#use common/script

-- Lua's `<` follows the server's locale; Redis orders members by their bytes.
local function bytesBefore(left, right)
  for index = 1, math.min(#left, #right) do
    local a, b = left:byte(index), right:byte(index)
    if a ~= b then return a < b end
  end
  return #left < #right
end

-- How many members sort before this one, which need not be in the set any more.
local function findRank(key, score, member)
  local low, high = call('ZCOUNT', key, '-inf', '(' .. score), call('ZCOUNT', key, '-inf', score)
  while low < high do
    local middle = math.floor((low + high) / 2)
    if bytesBefore(call('ZRANGE', key, middle, middle)[1], member) then low = middle + 1 else high = middle end
  end
  return low
end

local function startRank(key, from, descending)
  if not from then return 0 end
  if from.rank then return fromEitherEnd(from.rank, call('ZCARD', key)) end
  local member = from.at or from.after
  local below = findRank(key, from.score, member)
  local present = tonumber(call('ZSCORE', key, member)) == tonumber(from.score) and 1 or 0
  local before = descending and call('ZCARD', key) - below - present or below
  return before + (from.at and 0 or present)
end

-- Up to `count` members and their scores by turns, starting `at` or `after` a member with its `score`.
local function walkSortedSet(key, from, count, descending)
  local start = startRank(key, from, descending)
  return call(descending and 'ZREVRANGE' or 'ZRANGE', key, start, start + count - 1, 'WITHSCORES')
end
