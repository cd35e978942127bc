-- Reads a scan's matches again. In a list, the pin alone tells whether a job has run since.
--
-- KEYS[1]  the queue's `meta` key
-- args     state, targets: [{ id, pin }], and either `rows` or `payloads`
-- result   a row, a scanned job or false for each of the first targets, with payloads attached

--#use bullmq/lib/row
--#use bullmq/lib/scanned

local place = placeOf(args.state)

return withAttachments(mapWithinBudget(args.targets, args.rows and 25 or 14, function(target)
  local score = place.type == 'zset' and call('ZSCORE', place.key, target.id) or nil
  local job = (args.rows or not score) and readJob(target.id)
  if (place.type == 'zset' and not score) or pinOf(job, score) ~= target.pin then return false end
  return args.rows and rowOf(job, score) or scannedOf(args.state, target.id, score, args.payloads)
end))
