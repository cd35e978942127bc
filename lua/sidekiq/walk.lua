-- Reads one slice of a store's members.
--
-- KEYS[1]  a queue's list, or a shared set
-- args     order, from, before, plan, stride, count, and any of these filters: queue, text (held anywhere), mark
-- result   [ { places, size, walked, passed, stride, next, isAtBound, anchors }, members… ]

--#use sidekiq/lib/members
--#use sidekiq/lib/walk

return replyWith(walk(function(entry)
  local wanted = (not args.text or entry.member:find(args.text, 1, true))
    and (not args.mark or computeMark(entry) == args.mark)
    and isOfQueue(entry)
  if wanted then collect(entry) end
  return #places == args.count
end))
