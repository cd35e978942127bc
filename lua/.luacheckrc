-- What Redis gives a script: Lua 5.1 without files, modules or a way to set a global, and its own libraries.
stds.redis = {
  read_globals = {
    'KEYS', 'ARGV',
    redis = { fields = { 'call', 'pcall', 'sha1hex', 'acl_check_cmd', 'error_reply', 'status_reply' } },
    cjson = { fields = { 'encode', 'decode', 'null' } },
    cmsgpack = { fields = { 'pack', 'unpack' } },
  },
}
std = 'lua51+redis'
not_globals = { 'io', 'os', 'debug', 'package', 'require', 'module', 'dofile', 'loadfile', 'print', '_G' }
max_line_length = false
