-- A frozen Redis still runs what is in its socket when it wakes. By then the operator has been told
-- that the action failed, so a write that arrives late must not land.

--#use common/script
--#use common/permitted

do
  local now = call('TIME')
  if now[1] * 1000 + now[2] / 1000 > args.deadline then error('LATE<>', 0) end
end
