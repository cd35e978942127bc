-- Finds a task by id: where its hash says it is, or in any state if it has none.
--
-- KEYS[1]  the queue's `pending` key
-- args     id
-- result   { row, state, detached, resultBytes } with the row's message attached, or {} where there is no such task

--#use asynq/lib/guards
--#use asynq/lib/row

local task = readTask(args.id)
local isKnown = task.state == 'aggregating' or KEY_TYPES[task.state or '']

for _, state in ipairs(isKnown and { task.state } or STATES) do
  local found, tooDeep = findIn(state, task, nil, not task.key)
  if found or tooDeep then
    found = found or { place = toPlace(state) }
    return withAttachments({
      row = readRow(task, found.place, found.score),
      state = state,
      detached = found.detached,
      resultBytes = task.key and call('HSTRLEN', task.key, 'result') or 0,
    })
  end
end
return withAttachments({})
