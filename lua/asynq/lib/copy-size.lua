-- How large a task's copy would be, without reading its message.

--#use common/copies

-- The names of the fields, the times, and what frames the copy.
local FIXED_BYTES = 160

-- Nil unless `args.withSizes` asks. A task that is too large to copy takes no room.
local function readCopySize(task)
  if not args.withSizes then return nil end
  spend(2)
  local stored = task.bytes + (task.key and call('HSTRLEN', task.key, 'result') or 0)
  if stored > COPIED_BYTES then return 0 end
  -- A copy in a list also names its neighbour.
  return FIXED_BYTES + stored + 2 * (#task.id + #(task.lock or '') + #(task.group or ''))
end
