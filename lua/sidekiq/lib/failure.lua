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
    if (millisOf(tonumber(member:match('^%s*:%s*([%d.eE+]+)', stop + 1) or '')) or 0) > time then return true end
    _, stop = member:find(field, stop, true)
  end
end

local function mayHaveFailedAfter(member, time, isHandled)
  if isHandled then return mayHoldLater(member, 'created_at"', time) end
  return mayHoldLater(member, 'retried_at"', time) or mayHoldLater(member, 'failed_at"', time)
end

local function textOf(value)
  return type(value) == 'string' and value ~= '' and value or nil
end

local function handledErrorOf(job)
  local wrapped = type(job.args) == 'table' and job.args[1]
  local counts = type(wrapped) == 'table' and wrapped.exception_executions
  local classes = type(counts) == 'table' and textOf(next(counts))
  return classes and (classes:match('^%[(.*)%]$') or classes)
end

local function raisedErrorOf(job)
  local class, message = textOf(job.error_class), textOf(job.error_message)
  return class and message and class .. ': ' .. message or class or message
end

-- Answers { id, class, at, error }, or nil for a job that has not failed.
local function toFailure(member, isHandled)
  local job = decode(member) or {}
  local at, text
  if isHandled then
    text = handledErrorOf(job)
    at = text and millisOf(job.created_at)
  else
    at, text = millisOf(job.retried_at) or millisOf(job.failed_at), raisedErrorOf(job)
  end
  if not at then return nil end
  return {
    id = textOf(job.jid) or '',
    class = textOf(job.wrapped) or textOf(job.class),
    at = at,
    error = text and text:sub(1, ERROR_BYTES),
  }
end
