-- Lua does not roll back, so every writing script starts with these checks.

--#use common/deadline
--#use asynq/lib/queue

do
  local misfit = misfitKey()
  if misfit then refuse(misfit) end
end
