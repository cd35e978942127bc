-- What a list shows of a job, cut here so that a large payload never crosses the network.

--#use bullmq/lib/job

-- Enough for 500 characters of any script.
local TEXT_BYTES = 2000
-- Redis cannot read part of a field, and copying one costs about 2 ms a megabyte.
local READABLE_BYTES = 6 * 1024 * 1024

local function readField(job, field)
  local bytes = call('HSTRLEN', job.key, field)
  if bytes == 0 or bytes > READABLE_BYTES then return nil, bytes end
  spendOnBytes(bytes)
  return call('HGET', job.key, field), bytes
end

local function cut(text)
  return text and text:sub(1, TEXT_BYTES)
end

local function hasError(id)
  return tryCall('HEXISTS', base .. id, 'failedReason') == 1
end

local function errorOf(id)
  return hasError(id) and cut(readField({ key = base .. id }, 'failedReason')) or nil
end

local function topFrame(job)
  local readable, traces = pcall(cjson.decode, readField(job, 'stacktrace') or '')
  local latest = readable and type(traces) == 'table' and traces[#traces]
  if type(latest) ~= 'string' then return nil end
  local frame = latest:find('\n    at ', 1, true)
  local from = frame and frame + #'\n    ' or 1
  return latest:sub(from, from + TEXT_BYTES):match('^[^\n]*')
end

local function rowOf(job, score)
  local row = { id = job.id, pin = pinOf(job, score), score = score, timestamp = job.timestamp, payloadBytes = 0 }
  if not job.key then return row end
  local data, bytes = readField(job, 'data')
  row.data, row.payloadBytes = cut(data), bytes
  row.name = cut(readField(job, 'name'))
  row.error = cut(readField(job, 'failedReason'))
  row.stackLine = topFrame(job)
  row.attempts = attemptsOf(job)
  row.maxAttempts = tonumber(optionOf(job, 'attempts'))
  return row
end
