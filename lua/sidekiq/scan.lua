-- Reads one slice of a store for a scan. That takes nearly every member it passes, so the scores come with the
-- members, and the caller tells the runs apart by them.
--
-- KEYS[1]  a queue's list, or a shared set
-- args     order, from, before, plan, stride, queue, isQuiet
-- result   { size, walked, stride, next, isAtBound, anchors, ahead, behind }, where `ahead` is of the first member
--          walked and `behind` of the last. The queue's members are attached. The cells hold a score, a mark and a
--          queue for each member walked; the mark is empty for another queue's.

--#use common/scanned
--#use sidekiq/lib/job
--#use sidekiq/lib/walk

-- Members and scores by turns.
local function readScored(first, last)
  if not isList then
    return call(rangeCommand, key, first, last, 'WITHSCORES')
  end
  local members, scored = call('LRANGE', key, -1 - last, -1 - first), {}
  for index = 1, #members do
    scored[2 * index - 1], scored[2 * index] = members[#members + 1 - index], ''
  end
  return scored
end

local function noteMember(member, score)
  local queue = isList and args.queue or parseQueueName(member)
  local mark = ''
  if queue == (args.queue or queue) then
    mark = computeMark({ member = member })
    attach(member)
  end
  cells[filled + 1], cells[filled + 2], cells[filled + 3] = score, mark, queue
  filled = filled + 3
  spend(2 + #member / 300)
end

local ahead

local slice = walkBy(function(start, last)
  local rank, member = start, nil
  while rank <= last and (budget > 0 or not member) do
    local scored, largest = readScored(rank, math.min(rank + stride - 1, last)), 1
    spend(4 + measureDepth(rank) / 500)
    for index = 1, #scored, 2 do
      member = scored[index]
      noteMember(member, scored[index + 1])
      if #member > largest then largest = #member end
    end
    rank = rank + #scored / 2
    stride = math.ceil(math.min(stride * 2, 16 + measureDepth(rank) / 1000, CHUNK_BYTES / largest))
  end
  ahead = member and start - findRun(cells[1]).first
  return member and { member = member, rank = rank - 1 }
end)
slice.ahead, slice.behind = ahead or 0, slice.next and slice.next.behind or 0
return withCells(slice)
