-- Lua does not roll back, so every writing script starts with these checks.

--#use common/deadline
--#use bullmq/lib/queue

do
  local kind = readKind(base)
  if not kind then refuse('The queue no longer exists.') end
  if kind ~= 'bullmq' then refuse('The queue belongs to Bull or BullMQ 3, and is never written to.') end
  local misfit = misfitKey(base)
  if misfit then refuse(misfit) end
end
