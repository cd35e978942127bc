-- An iterable job keeps its progress in the hash `it-<jid>`: runs (`ex`), cursor (`c`) and run time (`rt`).

--#use common/script

-- Returns what to tell the operator, or nil for a job without progress.
local function restartIteration(key)
  if readType(key) ~= 'hash' then return nil end
  if call('HEXISTS', key, 'cancelled') == 0 then
    call('UNLINK', key)
    return 'Its saved progress was cleared, so it starts from the first item'
  end
  -- The cancellation is the app's to lift. Sidekiq parses the cursor of any hash that exists.
  call('HSET', key, 'ex', 0, 'c', 'null', 'rt', 0)
  return 'Its app has cancelled it, so it will end without iterating'
end
