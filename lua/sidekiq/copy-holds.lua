-- Copies jobs' holds on their unique locks, and changes nothing.
--
-- KEYS     the keys of the locks
-- args     locks
-- result   { hold } or {} for each of the first locks, with the holds attached

--#use common/bytes
--#use sidekiq/lib/unique-locks

return withAttachments(mapWithinBudget(args.locks, 2, function(lock)
  local hold = copyHold(lock)
  return { hold = hold and attach(packCopy(hold)) }
end))
