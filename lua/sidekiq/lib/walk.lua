-- Walks a store one slice at a time. A slice ends at a gap { score, ahead, behind, last, next }: how many
-- members of the run lie on either side, and the marks of its neighbours.

--#use sidekiq/lib/store

-- A worker that shuts down puts its jobs back at the front.
local PUSHED_BACK = 50
local REACH = 100000
local MICROS_PER_ANCHOR = 4

-- The rank of a gap now. Where that takes more than one script, returns nil and the offset to search from.
local function findGapRank(gap)
  local run = findRun(gap.score)
  if gap.ahead == 0 then return run.first end
  if gap.score and gap.behind == 0 then return run.first + run.size end
  for _, offset in ipairs(gap.searchFrom and {} or { gap.ahead, run.size - gap.behind }) do
    if markedAt(run, offset - 1, gap.last) or markedAt(run, offset, gap.next) then return run.first + offset end
  end

  local floor, rank = math.max(gap.ahead - REACH, 0), nil
  local rest = searchRun(run, gap.searchFrom or gap.ahead + PUSHED_BACK, floor, function(entry)
    rank = computeMark(entry) == gap.next and entry.rank or computeMark(entry) == gap.last and entry.rank + 1 or nil
    return rank
  end)
  if rank or rest then return rank, rest end
  -- Both neighbours are gone. These guesses may repeat a member, which is better than skipping one.
  return run.first + (isList and floor or math.max(run.size - gap.behind, 0))
end

-- Where the runs begin in which each of the next stretches of a set would end, if each were as long as this one.
local function planStretches(rank, walked, score)
  local anchors, bytes = {}, 0
  for index = 1, args.plan do
    local at = rank + index * walked
    local scored = call(rangeCommand, key, at, at, 'WITHSCORES')
    if not scored[1] then break end
    if scored[2] ~= score then anchors[#anchors + 1] = { score = scored[2], ahead = 0, behind = 0 } end
    score, bytes = scored[2], bytes + #scored[1]
    if bytes > CHUNK_BYTES then break end
  end
  return anchors
end

-- Goes on from `args.from` (a gap, a { rank } or nothing) with `readFrom(first, last)`, which returns the last
-- entry it took. Returns { size, walked, passed, stride, next }; `next` is absent at the end. In a set, `args.plan`
-- asks for up to that many `anchors`, and the walk stops at the anchor `args.before`, where it `isAtBound`.
local function walkBy(readFrom)
  local from = args.from or { rank = 0 }
  local start, searchFrom
  if from.rank then start = fromEitherEnd(from.rank, size) else start, searchFrom = findGapRank(from) end
  if not start then
    from.searchFrom = searchFrom
    return { size = size, walked = 0, passed = findRun(from.score).first + searchFrom, stride = stride, next = from }
  end

  local bound = args.before and findRun(args.before.score).first or size
  if args.before and start >= bound then
    return { size = size, walked = 0, passed = bound, stride = stride, next = args.before, isAtBound = true }
  end
  local isPlanning = args.plan and not isList
  if isPlanning then spend(args.plan * MICROS_PER_ANCHOR) end

  local last = readFrom(start, bound - 1)
  local slice = { size = size, walked = last and last.rank + 1 - start or 0, passed = size, stride = stride }
  if last and last.rank < size - 1 then
    local place = readPlace(last)
    slice.passed = last.rank + 1
    slice.next = { score = place.score, ahead = place.ahead + 1, behind = place.behind, last = place.mark }
    slice.isAtBound = slice.passed == bound or nil
    slice.anchors = isPlanning and planStretches(slice.passed, slice.walked, place.score) or nil
  end
  return slice
end

-- Visits entries until the budget is spent or `visit` returns true.
local function walk(visit)
  return walkBy(function(first, last) return visitRanks(first, last, 1, visit) end)
end
