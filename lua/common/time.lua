-- Reads the clock of the node that holds a key.
--
-- KEYS[1]  the key
-- result   epoch milliseconds

local clock = redis.call('TIME')
return string.format('%d', clock[1] * 1000 + math.floor(clock[2] / 1000))
