-- What a scan needs of a task in `args.state`, as three cells: id, version and message. A message is true if
-- attached, false if lacking, or else its size.

--#use common/scanned
--#use asynq/lib/task

local state = args.state

local function noteTask(id, version)
  local key, message = base .. 't:' .. id, false
  local bytes = unlessWrongType(pcallRedis('HSTRLEN', key, 'msg')) or 0
  -- A hash in another state is a later task with the same id.
  if bytes > ATTACHED_BYTES then
    message = (not state or call('HGET', key, 'state') == state) and bytes
  elseif bytes > 0 then
    local fields = call('HMGET', key, 'state', 'msg')
    message = not state or fields[1] == state
    if message then attachments[#attachments + 1] = fields[2] end
  end
  spendOnBytes(bytes)
  cells[filled + 1] = id
  cells[filled + 2] = version
  cells[filled + 3] = message
  filled = filled + 3
  return true
end
