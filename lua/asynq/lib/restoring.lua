-- Whether a copy can be put back. The preview and the write ask the same question.

--#use common/copies
--#use asynq/lib/queue

local function whyNotRestorable(copy)
  if call('EXISTS', base .. 't:' .. copy.id) == 1 or isLockTaken(copy.lock) then return 'id-taken' end
end
