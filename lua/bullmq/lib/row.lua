-- What a list shows of a job, cut here so that a large payload never crosses the network.

--#use bullmq/lib/trace

local function cut(text)
  return text and text:sub(1, TEXT_BYTES)
end

local function hasError(id)
  return tryCall('HEXISTS', base .. id, 'failedReason') == 1
end

local function readError(id)
  if not hasError(id) then return nil end
  local text, bytes = readField({ key = base .. id }, 'failedReason')
  return bytes == 0 and nameFromTrace(base .. id) or cut(text)
end

local function toFailure(id)
  local text = id and readError(id)
  return text and { id = id, error = text } or nil
end

local function readRow(job, score)
  local row = { id = job.id, version = toVersion(job, score), score = score, timestamp = job.timestamp, payloadBytes = 0 }
  if not job.key then return row end
  local data, bytes = readField(job, 'data')
  row.data, row.payloadBytes = cut(data), bytes
  row.name = cut(readField(job, 'name'))
  row.error = readError(job.id)
  local heading, frame = readTrace(job)
  row.stackLine = frame or heading
  row.attempts = countAttempts(job)
  row.maxAttempts = tonumber(readOption(job, 'attempts'))
  return row
end
