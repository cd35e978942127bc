-- Reads a stored job's last failure.

--#use sidekiq/lib/job

local ERROR_BYTES = 2000

-- ActiveJob's `retry_on` handles the error itself, and schedules the job anew with a count for each error class.
local function isHandledFailure(member)
  return member:find('"exception_executions":{"', 1, true) ~= nil
end

-- Arguments can hold the same field, so a hit only says that the job is worth decoding.
local function mayHoldLater(member, field, time)
  local _, stop = member:find(field, 1, true)
  while stop do
    if (toMillis(tonumber(member:match('^%s*:%s*([%d.eE+]+)', stop + 1) or '')) or 0) > time then return true end
    _, stop = member:find(field, stop, true)
  end
end

local function mayHaveFailedAfter(member, time, isHandled)
  if isHandled then return mayHoldLater(member, 'created_at"', time) end
  return mayHoldLater(member, 'retried_at"', time) or mayHoldLater(member, 'failed_at"', time)
end

local function asText(value)
  return type(value) == 'string' and value ~= '' and value or nil
end

local function describeHandledError(job)
  local wrapped = type(job.args) == 'table' and job.args[1]
  local counts = type(wrapped) == 'table' and wrapped.exception_executions
  local classes = type(counts) == 'table' and asText(next(counts))
  return classes and (classes:match('^%[(.*)%]$') or classes)
end

local function describeRaisedError(job)
  local class, message = asText(job.error_class), asText(job.error_message)
  return class and message and class .. ': ' .. message or class or message
end

-- Returns { id, class, at, error }, or nil for a job that has not failed.
local function toFailure(member, isHandled)
  local job = decode(member) or {}
  local at, text
  if isHandled then
    text = describeHandledError(job)
    at = text and toMillis(job.created_at)
  else
    at, text = toMillis(job.retried_at) or toMillis(job.failed_at), describeRaisedError(job)
  end
  if not at then return nil end
  return {
    id = asText(job.jid) or '',
    class = asText(job.wrapped) or asText(job.class),
    at = at,
    error = text and text:sub(1, ERROR_BYTES),
  }
end
