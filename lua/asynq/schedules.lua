-- Reads one slice of a scheduler's entries, leaving most of each payload behind.
--
-- KEYS[1]  the scheduler's list of entries
-- args     from (an index)
-- result   { next }, which is absent at the end, with the entries attached

--#use common/bytes
--#use asynq/lib/message

local length, index = tryCall('LLEN', KEYS[1]) or 0, args.from

while index < length and budget > 0 do
  local entry = call('LINDEX', KEYS[1], index)
  attach(abridge(entry, TEXT_BYTES))
  spend(15)
  spendOnBytes(#entry)
  spendOnEntries(index)
  index = index + 1
end
return withAttachments({ next = index < length and index or nil })
