-- Copies all that a removal would delete, and changes nothing.
--
-- KEYS[1]  the queue's `meta` key
-- args     action, state, ids, versions
-- result   { skip } or { copy } for each of the first targets, with the copies attached. A copy is
--          { id, score, anchor, detached, keys (by suffix), lock, parent: { key, base, id, wasWaiting } }.

--#use common/bytes
--#use common/copies
--#use common/list-order
--#use bullmq/lib/targets
--#use bullmq/lib/guards

local SIDE_KEYS = { [':logs'] = 'list', [':dependencies'] = 'set', [':processed'] = 'hash', [':unsuccessful'] = 'zset', [':failed'] = 'hash' }

-- Nil where they are too large.
local function copyKeys(key)
  if isTooLargeToCopy(key, 'data', 'returnvalue') then return nil end
  local keys = { [''] = copyKey(key, 'hash') }
  local sideKeys = {}
  for suffix in pairs(SIDE_KEYS) do sideKeys[#sideKeys + 1] = key .. suffix end
  if call('EXISTS', unpack(sideKeys)) == 0 then return keys end

  spend(20)
  for suffix, kind in pairs(SIDE_KEYS) do
    if readType(key .. suffix) == kind then
      if hasTooManyToCopy(key .. suffix, kind) then return nil end
      keys[suffix] = copyKey(key .. suffix, kind)
    end
  end
  return keys
end

return withAttachments(mapJobs(24, function(job, found, reason)
  local skip = reason or findSkipReason(args.action, args.state, job)
  if skip then return { skip = skip } end

  local copy = { id = job.id, score = found.score, detached = found.detached, keys = {}, parent = readDependentParent(job) }
  if job.key then copy.keys = copyKeys(job.key) end
  if not copy.keys then return { skip = 'too-large-to-copy' } end
  if not found.score and not found.detached then copy.anchor = readAnchor(found, job.id) end
  if copy.parent then copy.parent.wasWaiting = not not isWaitingForChildren(copy.parent) end
  if holdsDedupKey(job) then copy.lock = copyLock(base .. 'de:' .. job.dedupId) end
  return { copy = attach(packCopy(copy)) }
end))
