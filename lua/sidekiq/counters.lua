-- Reads counters.
--
-- KEYS     the counters
-- result   the text of each, or false where there is none

return cjson.encode(redis.call('MGET', unpack(KEYS)))
