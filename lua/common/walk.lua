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

-- Visits up to `count` entries of `place` { key, type, descending } within the budget. Answers
-- { items, here, next }: what `visit` returned (false leaves an entry out), the position of the first
-- entry, and the position to go on from, which is absent at the end.
local function walk(place, from, count, microsEach, visit)
  local entries = place.type == 'list' and walkList(place.key, from, count + 1)
    or walkSortedSet(place.key, from, count + 1, place.descending)
  local beyond = #entries > count and table.remove(entries) or nil
  local visited = mapWithinBudget(entries, microsEach, visit)

  local items = {}
  for _, item in ipairs(visited) do
    if item then items[#items + 1] = item end
  end
  local following = entries[#visited + 1] or beyond
  return {
    items = items,
    here = entries[1] and positionAt(entries[1], from and from.after),
    next = following and positionBetween(entries[#visited], following),
  }
end
