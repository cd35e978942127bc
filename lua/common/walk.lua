-- One way to page through lists and sorted sets.

--#use common/list
--#use common/sorted-set

local function positionAt(entry, previous)
  if entry.score then return { score = entry.score, at = entry.member } end
  return { offset = entry.offset, at = entry.member, after = previous }
end

-- In a sorted set the last entry seen is the anchor, so that one inserted right behind it is not missed.
local function positionBetween(last, following)
  if last.score then return { score = last.score, after = last.member } end
  return positionAt(following, last.member)
end

local MICROS_PER_ANCHOR = 4

-- Where each of the next stretches of a sorted set would end, if each were as long as the one just walked.
local function planStretches(place, start, walked)
  local anchors = {}
  for index = 1, args.plan do
    local scored = walkSortedSet(place.key, { rank = start + (index + 1) * walked }, 1, place.descending)
    if not scored[1] then break end
    anchors[index] = { score = scored[2], at = scored[1] }
  end
  return anchors
end

-- Calls `visit(member, score)` for up to `count` members of `place` { key, type, descending }: within the
-- budget, but for one at least. Returns { walked, here, next }: how many, the position of the first, and the
-- position to go on from, which is absent at the end. In a sorted set, `args.plan` asks for that many `anchors`,
-- and the walk stops at the anchor `args.before`, where it `isAtBound`.
local function walkMembers(place, from, count, microsEach, visit)
  local read = place.type == 'list' and walkList or walkSortedSet
  local start = place.type ~= 'list' and (args.plan or args.before) and startRank(place.key, from, place.descending)
  local left = start and args.before and startRank(place.key, args.before, place.descending) - start or math.huge
  if left <= 0 then return { walked = 0, next = args.before, isAtBound = true } end
  if start and args.plan then spend(args.plan * MICROS_PER_ANCHOR) end

  count = math.min(count, left)
  local scored, offset = read(place.key, from, count + 1, place.descending)
  local walked = 0
  for index = 1, math.min(#scored / 2, count) do
    visit(scored[2 * index - 1], scored[2 * index])
    walked, budget = index, budget - microsEach
    if budget <= 0 then break end
  end

  local function entryAt(index)
    local member = scored[2 * index - 1]
    return member and { member = member, score = scored[2 * index], offset = offset and offset + index - 1 }
  end
  local first, following = entryAt(1), entryAt(walked + 1)
  return {
    walked = walked,
    here = first and positionAt(first, from and from.after),
    next = following and positionBetween(entryAt(walked), following),
    isAtBound = walked == left or nil,
    anchors = start and args.plan and following and planStretches(place, start, walked) or nil,
  }
end

-- As `walkMembers`, with `items`: what `visit({ member, score })` returned, where false leaves a member out.
local function walk(place, from, count, microsEach, visit)
  local items = {}
  local slice = walkMembers(place, from, count, microsEach, function(member, score)
    items[#items + 1] = visit({ member = member, score = score or nil }) or nil
  end)
  slice.items = items
  return slice
end
