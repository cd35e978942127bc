-- Reads one slice of the active jobs, longest running first.
--
-- KEYS[1]  the queue's `meta` key
-- args     from (a position)
-- result   { items: [{ id, name, startedAt, worker, orphan }], next }

--#use common/walk
--#use bullmq/lib/row

local place = toPlace('active')
if readType(place.key) ~= 'list' then return cjson.encode({ items = {} }) end

return cjson.encode(walk(place, args.from, 200, 12, function(entry)
  if isWakeUp(entry.member) then return false end
  local job = readJob(entry.member)
  return {
    id = job.id,
    name = job.key and cut(readField(job, 'name')),
    startedAt = job.processedOn,
    worker = job.key and cut(readField(job, 'pb')),
    orphan = call('EXISTS', base .. job.id .. ':lock') == 0,
  }
end))
