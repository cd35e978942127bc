-- Searches one slice of a run for members that have moved.
--
-- KEYS[1]  a queue's list, or a shared set
-- args     order, queue, score, marks, top and floor (offsets in the run), stride
-- result   [ { places, top, stride }, members… ]; `top` is absent at the end

--#use sidekiq/lib/members

local wanted = {}
for _, mark in ipairs(args.marks) do wanted[mark] = true end

local top = searchRun(findRun(args.score), args.top, args.floor, function(entry)
  if wanted[computeMark(entry)] and isOfQueue(entry) then collect(entry) end
end)
return replyWith({ top = top, stride = stride })
