-- What a scan needs of a job: its whole error and, on request, its whole payload.

--#use common/bytes
--#use bullmq/lib/job

local function scannedOf(state, id, score, withPayload)
  -- In a sorted set the score is the pin, which spares a read.
  local job = not score and readJob(id)
  local key = base .. id
  local fields = not QUEUE_KEYS[id] and tryCall('HMGET', key, 'name', 'failedReason', 'processedOn', 'timestamp') or {}
  spendOnBytes(2 * #(fields[2] or ''))
  return {
    id = id,
    pin = pinOf(job, score),
    name = fields[1] or nil,
    error = fields[2] or nil,
    at = tonumber(FINISHED[state] and score or fields[3] or fields[4] or ''),
    payload = withPayload and wholeField(key, 'data') or nil,
  }
end
