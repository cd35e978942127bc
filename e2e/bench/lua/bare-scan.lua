-- The floor of a scan: reads a slice of BullMQ's failed jobs, and sends back only two counts.
-- ARGV: the queue's key prefix, the first rank, and the text to search for, or '' for a census.
local base, from, text = ARGV[1], tonumber(ARGV[2]), ARGV[3]
local ids = redis.call('ZRANGE', base .. 'failed', from, from + 999)
local matched = 0
for _, id in ipairs(ids) do
  if text == '' then
    if redis.call('HMGET', base .. id, 'name', 'failedReason', 'finishedOn')[2] then matched = matched + 1 end
  else
    local job = redis.call('HMGET', base .. id, 'name', 'failedReason', 'finishedOn', 'data')
    if job[4]:find(text, 1, true) or job[2]:find(text, 1, true) then matched = matched + 1 end
  end
end
return { #ids, matched }
