-- What a list shows of a task, cut here so that a large payload never crosses the network.

--#use common/bytes
--#use asynq/lib/task

local function readRow(task, place, score)
  local bytes = readStoredBytes(task)
  local message = bytes and parseMessage(bytes)
  return {
    id = task.id,
    version = toVersion(task, place, score),
    score = score,
    group = place.group and (task.group or place.group),
    pendingSince = pendingSinceMs(task),
    storedBytes = task.bytes,
    payloadBytes = message and numberIn(message, 'payload'),
    message = bytes and attach(message and abridge(bytes, TEXT_BYTES) or bytes:sub(1, TEXT_BYTES)),
  }
end
