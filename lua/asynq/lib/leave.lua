-- Takes a task out of the structure in which `findTarget` found it.

--#use asynq/lib/guards

local function leave(task, found)
  local place = found.place
  if found.entry then
    removeFound(found.entry, task.id)
    if place.key == base .. 'active' then call('ZREM', base .. 'lease', task.id) end
  elseif found.score then
    call('ZREM', place.key, task.id)
    if place.group and call('EXISTS', place.key) == 0 then
      call('SREM', base .. 'groups', place.group)
      call('ZREM', base .. 'aggregation_sets', place.key)
    end
  end
end
