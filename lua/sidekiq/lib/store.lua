-- Reads the list or sorted set in KEYS[1] by rank, in the order that `args.order` names: `list` (next
-- to run first), `ascending` or `descending`.
--
-- A member can be megabytes, so it is never its own address. Its place is its `mark`, and how many
-- members are `ahead` of it and `behind` it in its run: the whole list, or all that share its `score`.

--#use common/script

local key, isList = KEYS[1], args.order == 'list'
local rangeCommand = args.order == 'descending' and 'ZREVRANGE' or 'ZRANGE'
local size = tryCall(isList and 'LLEN' or 'ZCARD', key) or 0

local MARKED_BYTES = 32 * 1024
local CHUNK_BYTES = 256 * 1024

local function computeMark(entry)
  if entry.mark then return entry.mark end
  local text = entry.member
  if #text > 2 * MARKED_BYTES then text = #text .. text:sub(1, MARKED_BYTES) .. text:sub(-MARKED_BYTES) end
  spend(2 + #text / 200)
  entry.mark = redis.sha1hex(text):sub(1, 16)
  return entry.mark
end

local runs = {}

local function findRun(score)
  if isList or size == 0 then return { first = 0, size = size } end
  if not runs[score] then
    spend(10)
    local first = args.order == 'descending' and call('ZCOUNT', key, '(' .. score, '+inf')
      or call('ZCOUNT', key, '-inf', '(' .. score)
    runs[score] = { first = first, size = call('ZCOUNT', key, score, score) }
  end
  return runs[score]
end

-- Asked for one by one, since most entries are passed over and Redis is slow to format a score.
local function readScore(entry)
  if isList or entry.score then return entry.score end
  spend(4 + #entry.member / 1000)
  entry.score = call('ZSCORE', key, entry.member)
  return entry.score
end

local function readPlace(entry)
  local score = readScore(entry)
  local run = findRun(score)
  local ahead = entry.rank - run.first
  return { mark = computeMark(entry), score = score, ahead = ahead, behind = run.size - 1 - ahead }
end

-- Redis reaches the middle of a list by walking to it.
local function measureDepth(rank)
  return isList and math.min(rank, size - rank) or 0
end

-- Returns the entries, and the size of the largest.
local function readRanks(first, last)
  local members = isList and call('LRANGE', key, -1 - last, -1 - first)
    or call(rangeCommand, key, first, last)
  local entries, count, bytes, largest = {}, #members, 0, 1
  for index = 1, count do
    local member = members[isList and count + 1 - index or index]
    entries[index] = { member = member, rank = first + index - 1 }
    bytes = bytes + #member
    if #member > largest then largest = #member end
  end
  spend(4 + measureDepth(first) / 500 + count * 1.5)
  spendOnBytes(bytes)
  return entries, largest
end

-- The entry this far into a run, if it bears this mark.
local function markedAt(run, offset, mark)
  if not mark or offset < 0 or offset >= run.size then return nil end
  local entry = readRanks(run.first + offset, run.first + offset)[1]
  return computeMark(entry) == mark and entry or nil
end

-- How many members to read at once. Redis tells a member's size only by handing it over, so this stays
-- small, and follows the sizes just seen. A caller hands it on from one script to the next.
local stride = args.stride or 1

-- Visits ranks `from` to `to`, which `step` (1 or -1) leads towards, until the budget is spent or `visit`
-- returns true. Returns the last entry visited.
local function visitRanks(from, to, step, visit)
  local entry
  while (to - from) * step >= 0 and (budget > 0 or not entry) do
    local far = from + step * math.min(stride - 1, math.abs(to - from))
    local entries, largest = readRanks(math.min(from, far), math.max(from, far))
    stride = math.ceil(math.min(stride * 2, 16 + measureDepth(far) / 1000, CHUNK_BYTES / largest))
    for index = 1, #entries do
      entry = entries[step > 0 and index or #entries + 1 - index]
      if visit(entry) then return entry end
    end
    from = far + step
  end
  return entry
end

-- Visits a run from offset `top` down to `floor`. Members only drift that way, so none slips past a search
-- that takes many scripts. Returns the offset to go on from, if any is left.
local function searchRun(run, top, floor, visit)
  local last = visitRanks(run.first + math.min(top, run.size - 1), run.first + floor, -1, visit)
  return last and last.rank > run.first + floor and last.rank - run.first - 1 or nil
end
