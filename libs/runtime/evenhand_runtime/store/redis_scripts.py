"""The Lua that makes each of the Redis store's writes one step."""

# A view's value starts with its version in this many digits, so that Lua compares text, not doubles.
VERSION_DIGITS = 20

# KEYS: shards, the names of the shard's main or bulk journals, the journal, the outbox.
# ARGV: shard, journal name, version, start of the last record, record count, records..., (id, message)...
APPEND = """
local version, count = tonumber(ARGV[3]), tonumber(ARGV[5])
if redis.call('LLEN', KEYS[3]) ~= version then return 0 end
if string.sub(redis.call('LINDEX', KEYS[3], -1) or '', 1, #ARGV[4]) ~= ARGV[4] then return 0 end
if version == 0 and count > 0 then
    redis.call('SADD', KEYS[1], ARGV[1])
    redis.call('SADD', KEYS[2], ARGV[2])
end
for i = 6, 5 + count do redis.call('RPUSH', KEYS[3], ARGV[i]) end
for i = 6 + count, #ARGV, 2 do redis.call('HSET', KEYS[4], ARGV[i], ARGV[i + 1]) end
return 1
"""

# KEYS: shards, the shard's views. ARGV: shard, key, version, value.
PUT_VIEW = f"""
local old = redis.call('HGET', KEYS[2], ARGV[2])
if old and string.sub(old, 1, {VERSION_DIGITS}) >= ARGV[3] then return 0 end
redis.call('SADD', KEYS[1], ARGV[1])
redis.call('HSET', KEYS[2], ARGV[2], ARGV[3] .. ARGV[4])
return 1
"""

# KEYS: shards, the shard's views, its main and its bulk journals' names.
# ARGV: shard, key, latest version to delete.
DELETE_VIEW = f"""
local old = redis.call('HGET', KEYS[2], ARGV[2])
if not old or string.sub(old, 1, {VERSION_DIGITS}) > ARGV[3] then return 0 end
redis.call('HDEL', KEYS[2], ARGV[2])
if redis.call('EXISTS', KEYS[2], KEYS[3], KEYS[4]) == 0 then redis.call('SREM', KEYS[1], ARGV[1]) end
return 1
"""

# KEYS: shards, the shard's views, its main and its bulk journals' names, its main journals... ARGV: shard.
DELETE_SHARD = """
if redis.call('SCARD', KEYS[3]) ~= #KEYS - 4 or redis.call('EXISTS', KEYS[4]) == 1 then return 0 end
for i = 2, #KEYS do redis.call('UNLINK', KEYS[i]) end
redis.call('SREM', KEYS[1], ARGV[1])
return 1
"""

# KEYS: the names of a shard's bulk journals, some of those journals... ARGV: their names.
DELETE_JOURNALS = """
redis.call('UNLINK', unpack(KEYS, 2))
return redis.call('SREM', KEYS[1], unpack(ARGV))
"""

# KEYS: the format. ARGV: this release's, which never replaces a later one.
RAISE_FORMAT = """
if tonumber(redis.call('GET', KEYS[1]) or 0) < tonumber(ARGV[1]) then redis.call('SET', KEYS[1], ARGV[1]) end
"""

# KEYS: a counter that nothing reads.
TOUCH = "return redis.call('INCR', KEYS[1])"
