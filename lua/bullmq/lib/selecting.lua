-- The body of a `select` script.

--#use common/selected
--#use common/walk
--#use bullmq/lib/age
--#use bullmq/lib/copy-size
--#use bullmq/lib/job
--#use bullmq/lib/judging

local function selectSlice(guards)
  local place = toPlace(args.state)
  place.descending = false

  local finished = FINISHED[args.state]
  local pastCutoff = false

  local slice = walkMembers(place, args.from, 200, 8, function(id, score)
    if pastCutoff or isWakeUp(id) then return end
    local job = readJob(id, guards.fields)
    if isNewer(job, score) then
      pastCutoff = finished
      return
    end
    noteCandidate(id, toVersion(job, score), readCopySize(job), judge(guards, job))
  end)

  if pastCutoff then slice.next = nil end
  slice.size = call(place.type == 'list' and 'LLEN' or 'ZCARD', place.key)
  return withCells(slice)
end
