-- What a scan needs of a job: { id, pin, name, error, time, payload }, false for what it lacks. It is a list,
-- since a million tables with named fields would double the scan's cost.

--#use common/bytes
--#use bullmq/lib/job

local pcallRedis = redis.pcall

local function scannedOf(state, id, score, withPayload)
  if QUEUE_KEYS[id] then return { id, score or '', false, false, false } end
  local key = base .. id
  -- A finished job's score is its pin and its time. An error reply has none of the fields.
  local fields = FINISHED[state] and pcallRedis('HMGET', key, 'name', 'failedReason')
    or pcallRedis('HMGET', key, 'name', 'failedReason', 'processedOn', 'timestamp')
  unlessWrongType(fields)
  local failure = fields[2] or false
  if failure and #failure > 500 then spendOnBytes(2 * #failure) end
  return {
    id,
    score or pinOf(readJob(id)),
    fields[1] or false,
    failure,
    fields[3] or fields[4] or false,
    withPayload and wholeField(key, 'data') or nil,
  }
end
