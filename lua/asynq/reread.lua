-- Reads a scan's matches again. In a list, the hash alone tells whether a task has moved since.
--
-- KEYS[1]  the queue's `pending` key
-- args     state, targets: [{ id, version }], rows. With no state, wherever they are.
-- result   for each of the first targets false if it has moved on, or else its row, or true with its cells

--#use asynq/lib/row
--#use asynq/lib/scanned

return withCells(mapWithinBudget(args.targets, args.rows and 35 or 15, function(target)
  if not args.state then return call('EXISTS', base .. 't:' .. target.id) == 1 and noteTask(target.id, '') end
  local task = readTask(target.id, args.state)
  local place = toPlace(args.state, groupIn(target.version))
  local score = place.type == 'zset' and call('ZSCORE', place.key, task.id) or nil
  local isThere = score or (place.type == 'list' and task.key)
  if not isThere or toVersion(task, place, score) ~= target.version then return false end
  return args.rows and readRow(task, place, score) or noteTask(task.id, target.version)
end))
