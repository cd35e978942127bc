-- Stops servers from taking tasks.
--
-- KEYS[1]  the queue's `pending` key
-- args     deadline, isListed (in the registry or by a server), unlessRunning
-- result   whether it was running

--#use asynq/lib/writable
--#use asynq/lib/task

if args.unlessRunning then
  for _, id in ipairs(call('LRANGE', base .. 'active', 0, 99)) do
    local task = readTask(id, 'active')
    if task.bytes > READABLE_BYTES or loadMessage(task) then
      refuse('A server holds a task of this queue. Pause it, let the active tasks finish or be recovered, then try again.')
    end
  end
end

if call('EXISTS', base .. 'paused') == 1 then return 'false' end
if not (args.isListed or args.unlessRunning or hasTasks()) then refuse('The queue no longer exists.') end

-- Deleting first lets the rest through on a full Redis.
call('DEL', base .. 'paused')
call('SET', base .. 'paused', call('TIME')[1])
return 'true'
