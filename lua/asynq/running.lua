-- Reads one slice of the active tasks, longest running first.
--
-- KEYS[1]  the queue's `pending` key
-- args     from (a position), count
-- result   { items: [{ id, type, orphan }], next }, with each type attached

--#use common/bytes
--#use common/walk
--#use asynq/lib/task

local TYPE_BYTES = 2000

local now = tonumber(call('TIME')[1])
local place = toPlace('active')
if not readSize(place) then return withAttachments({ items = {} }) end

return withAttachments(walk(place, args.from, args.count, 15, function(entry)
  local task = readTask(entry.member, 'active')
  local message = loadMessage(task, QUICK_BYTES)
  local name = message and textIn(message, 'type')
  return { id = task.id, type = name and attach(name:sub(1, TYPE_BYTES)), orphan = isOrphan(task, now) }
end))
