-- Reads what a server last reported of some of its tasks, leaving most of each payload behind.
--
-- KEYS[1]  the server's hash of workers
-- args     ids
-- result   { report } for each of the first ids, with the reports attached; {} for one that is gone or too large

--#use common/bytes
--#use asynq/lib/message

return withAttachments(mapWithinBudget(args.ids, 20, function(id)
  local bytes = call('HSTRLEN', KEYS[1], id)
  if bytes == 0 or bytes > QUICK_BYTES then return {} end
  spendOnBytes(bytes)
  return { report = attach(abridge(call('HGET', KEYS[1], id), TEXT_BYTES)) }
end))
