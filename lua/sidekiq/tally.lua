-- Counts one slice of a shared set by queue.
--
-- KEYS[1]  `schedule`, `retry` or `dead`
-- args     order (descending), from, stride, state, failedAt (the newest failure so far, by queue)
-- result   { queues: [{ queue, count, failedAt }], size, walked, passed, stride, next }

--#use sidekiq/lib/job
--#use sidekiq/lib/walk

-- Arguments can hold the same field, so a hit only says that the job is worth decoding.
local function mayHoldLater(member, field, time)
  local _, stop = member:find(field, 1, true)
  while stop do
    if (millisOf(tonumber(member:match('^%s*:%s*([%d.eE+]+)', stop + 1) or '')) or 0) > time then return true end
    _, stop = member:find(field, stop, true)
  end
end

-- A queue's first dead job is its newest.
local function failureAfter(entry, time)
  if args.state == 'dead' and time == 0 then return millisOf(tonumber(scoreOf(entry))) end
  if args.state ~= 'retry' then return nil end
  local member = entry.member
  spend(2 + #member / 500)
  if not mayHoldLater(member, 'retried_at"', time) and not mayHoldLater(member, 'failed_at"', time) then return nil end
  local job = decode(member)
  return job and (millisOf(job.retried_at) or millisOf(job.failed_at))
end

local queues, byName = {}, {}

local slice = walk(function(entry)
  local queue = queueOf(entry.member)
  local tally = byName[queue]
  if not tally then
    tally = { queue = queue, count = 0, failedAt = args.failedAt[queue] or 0 }
    byName[queue], queues[#queues + 1] = tally, tally
  end
  tally.count = tally.count + 1
  local failedAt = failureAfter(entry, tally.failedAt)
  if failedAt and failedAt > tally.failedAt then tally.failedAt = failedAt end
  spend(1)
end)

slice.queues = queues
return cjson.encode(slice)
