-- What a scan needs of a task: its whole message.

--#use common/bytes
--#use asynq/lib/task

local function scannedOf(task, place, score)
  return {
    id = task.id,
    pin = pinOf(task, place, score),
    score = score,
    pendingSince = pendingSinceMs(task),
    message = task.key and wholeField(task.key, 'msg', task.bytes) or { bytes = 0 },
  }
end
