--#use common/script

-- Whether a process has yet to take this signal.
local function isPending(signals, signal)
  return type(tryCall('LPOS', signals, signal, 'MAXLEN', 100)) == 'number'
end
