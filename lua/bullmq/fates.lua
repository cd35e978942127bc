-- Says what has become of jobs that a retry put in line.
--
-- KEYS[1]  the queue's `meta` key
-- args     ids
-- result   a fate for each of the first ids

--#use bullmq/lib/queue

return cjson.encode(mapWithinBudget(args.ids, 10, function(id)
  if call('ZSCORE', base .. 'completed', id) then return 'succeeded' end
  if call('EXISTS', base .. id) == 0 then return 'gone' end
  if call('ZSCORE', base .. 'failed', id) then return 'failedAgain' end
  local isBackingOff = call('ZSCORE', base .. 'delayed', id) and call('HEXISTS', base .. id, 'failedReason') == 1
  return isBackingOff and 'failedAgain' or 'pending'
end))
