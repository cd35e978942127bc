-- Reads a scan's matches again. In a list, the version alone tells whether a job has run since.
--
-- KEYS[1]  the queue's `meta` key
-- args     state, targets: [{ id, version }], and either `rows` or `payloads`. With no state, wherever they are.
-- result   for each of the first targets false if it has moved on, or else its row, or true with its cells

--#use bullmq/lib/row
--#use bullmq/lib/scanned

local place = args.state and toPlace(args.state)

return withCells(mapWithinBudget(args.targets, args.rows and 35 or 10, function(target)
  if not place then return call('EXISTS', base .. target.id) == 1 and noteJob(target.id, '') end
  local score = place.type == 'zset' and call('ZSCORE', place.key, target.id) or nil
  local job = (args.rows or not score) and readJob(target.id)
  if (place.type == 'zset' and not score) or toVersion(job, score) ~= target.version then return false end
  return args.rows and readRow(job, score) or noteJob(target.id, score)
end))
