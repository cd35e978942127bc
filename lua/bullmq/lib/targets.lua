-- Finds a script's targets in `args.state`, as it was when the script began.

--#use common/list
--#use common/targets
--#use bullmq/lib/guards

local targetPlace = placeOf(args.state)

-- Pausing and resuming move the backlog between two lists, which does not make its jobs other jobs.
local LISTS = {
  active = { base .. 'active' },
  waiting = { base .. 'wait', base .. 'paused' },
  paused = { base .. 'paused', base .. 'wait' },
}

local function scoredFinder()
  local scores = call('ZMSCORE', targetPlace.key, unpack(args.ids))
  return function(job, pin, index)
    local score = scores[index]
    if not score then return nil end
    if pin and pin ~= score and tonumber(pin) ~= tonumber(score) then return nil, 'changed' end
    return { score = score }
  end
end

local function listedFinder()
  local findListed = listFinder(LISTS[args.state], #args.ids)
  return function(job, pin)
    if isWakeUp(job.id) or (pin and pin ~= pinOf(job)) then return nil end
    local found, tooDeep = findListed(job.id, not job.timestamp and not pin)
    return found, tooDeep and 'too-deep'
  end
end

-- Maps `step(job, found, reason, index)` over the first targets. Where the very occurrence that a target names is there,
-- `found` is { score } or its place in a list; else `reason` says why to skip it.
local function mapJobs(microsEach, step, fields)
  local find, seen = (targetPlace.type == 'zset' and scoredFinder or listedFinder)(), {}
  fields = fields or fieldsFor(args.action, args.state)
  return mapTargets(microsEach, function(id, pin, index)
    local job = readJob(id, fields)
    if seen[id] then return step(job, nil, 'changed') end
    local found, reason = find(job, pin, index)
    seen[id] = found
    return step(job, found, not found and (reason or job.timestamp and 'changed' or 'missing'), index)
  end)
end
