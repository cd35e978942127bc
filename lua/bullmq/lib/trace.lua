-- Reads a job's latest stack trace.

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

local function lineAt(text, from)
  return text:sub(from, from + TEXT_BYTES):match('^[^\n]*')
end

-- Returns its first line and its top frame.
local function readTrace(job)
  local readable, traces = pcall(cjson.decode, readField(job, 'stacktrace') or '')
  local latest = readable and type(traces) == 'table' and traces[#traces]
  if type(latest) ~= 'string' then return nil end
  local frame = latest:find('\n    at ', 1, true)
  return lineAt(latest, 1), frame and lineAt(latest, frame + #'\n    ')
end

-- For an error whose message is empty, as that of Node's AggregateError is.
local function nameFromTrace(key)
  spend(15)
  local heading, frame = readTrace({ key = key })
  heading = heading and heading:match('^(.-)[:%s]*$')
  if not heading or heading == '' then return '(no message)' end
  return frame and heading .. ' ' .. frame or heading
end
