-- What a scan needs of a job in `args.state`, as six cells: id, version, name, error, time and payload, each false
-- where it is lacking. A finished job's time is its version. A payload is true if attached, or else its size.

--#use common/scanned
--#use bullmq/lib/trace

local withPayloads, isFinished = args.payloads, FINISHED[args.state]

local function readFields(key, ...)
  if isFinished then return pcallRedis('HMGET', key, 'name', 'failedReason', ...) end
  return pcallRedis('HMGET', key, 'name', 'failedReason', 'processedOn', 'timestamp', ...)
end

local NOTHING = {}

local function noteJob(id, score)
  local key, fields, payload = base .. id, NOTHING, false
  if not QUEUE_KEYS[id] then
    local bytes = withPayloads and unlessWrongType(pcallRedis('HSTRLEN', key, 'data')) or 0
    if bytes > 0 and bytes <= ATTACHED_BYTES then
      fields, payload = readFields(key, 'data'), true
      attachments[#attachments + 1] = fields[#fields]
    else
      fields, payload = readFields(key), bytes > 0 and bytes
    end
    -- An error reply has none of the fields.
    if fields.err then unlessWrongType(fields) end
    spendOnBytes(bytes + 2 * #(fields[2] or ''))
  end
  local at = filled
  cells[at + 1] = id
  cells[at + 2] = score or toVersion(readJob(id))
  cells[at + 3] = fields[1] or false
  cells[at + 4] = fields[2] == '' and nameFromTrace(key) or fields[2] or false
  cells[at + 5] = not isFinished and (fields[3] or fields[4]) or false
  cells[at + 6] = payload
  filled = at + 6
  return true
end
