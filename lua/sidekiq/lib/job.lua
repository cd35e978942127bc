-- Reads a job's JSON. What is decoded here is never written back: cjson rounds numbers.

--#use common/script

local NO_QUEUE = ''

local function decode(text)
  spend(5 + #text / 60)
  local readable, job = pcall(cjson.decode, text)
  return readable and text:find('^%s*{') and job or nil
end

-- Sidekiq writes the queue first or second, which spares decoding nearly every job.
local function parseQueueName(text)
  local queue = text:byte(-1) == 125
    and (text:match('^{"retry":%w+,"queue":"([^"\\]+)",') or text:match('^{"queue":"([^"\\]+)",'))
  if queue then return queue end
  local job = decode(text)
  if not job then return NO_QUEUE end
  return type(job.queue) == 'string' and job.queue ~= '' and job.queue or 'default'
end

-- Sidekiq 8 writes milliseconds, and earlier versions seconds.
local function toMillis(time)
  if type(time) ~= 'number' or not (time > 0 and time < 1e14) then return nil end
  return math.floor((time > 1e11 and time or time * 1000) + 0.5)
end
