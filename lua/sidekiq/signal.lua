-- Leaves a signal for a live process, which takes one at each heartbeat.
--
-- KEYS     `processes`, the process's hash, its list of signals
-- args     deadline, identity, signal (TSTP to go quiet, TERM to stop)
-- result   false where the signal would add nothing

--#use sidekiq/lib/writable
--#use sidekiq/lib/signals

local processes, process, signals = KEYS[1], KEYS[2], KEYS[3]
local KEPT_MS = 60000

requireType(signals, 'list')
if tryCall('SISMEMBER', processes, args.identity) ~= 1 or tryCall('HEXISTS', process, 'info') ~= 1 then
  refuse('That process has stopped.')
end

if isPending(signals, 'TERM') or isPending(signals, args.signal) then return 'false' end
if args.signal == 'TSTP' and call('HGET', process, 'quiet') == 'true' then return 'false' end

local now = call('TIME')
call('LPUSH', signals, args.signal)
call('PEXPIREAT', signals, string.format('%.0f', now[1] * 1000 + KEPT_MS))
return 'true'
