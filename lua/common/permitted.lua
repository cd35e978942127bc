-- An ACL that refused a script's second write would leave a job half moved. Redis 7 can be asked beforehand.

-- Each command with as many arguments after the key as it needs.
local WRITES = {
  DEL = 0, UNLINK = 0, INCR = 0, LPOP = 0, SET = 1, PEXPIREAT = 1, RENAME = 1, RENAMENX = 1, RPOPLPUSH = 1,
  HDEL = 1, LPUSH = 1, RPUSH = 1, SADD = 1, SREM = 1, ZREM = 1, HSET = 2, LREM = 2, LTRIM = 2, ZADD = 2,
  LINSERT = 3, XADD = 3,
}

if redis.acl_check_cmd then
  local key = KEYS[1]
  for command, more in pairs(WRITES) do
    if not redis.acl_check_cmd(command, unpack({ key, key, key, key }, 1, more + 1)) then error('DENIED<' .. command .. '>', 0) end
  end
end
