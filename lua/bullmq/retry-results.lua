-- Says where the jobs are that a retry put in line.
--
-- KEYS[1]  the queue's `meta` key
-- args     ids
-- result   { status, error } for each of the first ids

--#use bullmq/lib/row

return cjson.encode(mapWithinBudget(args.ids, 10, function(id)
  if call('ZSCORE', base .. 'completed', id) then return { status = 'succeeded' } end
  if call('EXISTS', base .. id) == 0 then return { status = 'gone' } end
  local hasFailed = call('ZSCORE', base .. 'failed', id)
  if not hasFailed and not (call('ZSCORE', base .. 'delayed', id) and hasError(id)) then return { status = 'pending' } end
  spend(5)
  return { status = hasFailed and 'failed' or 'retrying', error = readError(id) }
end))
