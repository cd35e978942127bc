-- Adds a job from a schedule's template. The schedule and its pending job stay as they are.
--
-- KEYS[1]  the queue's `meta` key
-- args     deadline, libraryMajor, id, stems
-- result   { skip } or { detail }

--#use bullmq/lib/writable
--#use bullmq/lib/series
--#use bullmq/lib/new-job

local series = readSeries(args.id, args.stems)
if not series then refuse('The queue has no such schedule. It may have been removed.') end
if not series.template then refuse('The schedule has no pending job, which is the only place its data is kept.') end
if isTooLargeToDuplicate(series.template) then return cjson.encode({ skip = 'too-large-to-duplicate' }) end

local id = createJobLike(openQueue(base), series.template)
return cjson.encode(id and { detail = 'Added as job ' .. id } or { skip = 'id-taken' })
