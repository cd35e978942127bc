package main

import (
	"reflect"

	"github.com/hibiken/asynq"
)

type entrySpec struct {
	Cadence string
	Task    taskSpec
}

type schedulers struct{ redis asynq.RedisClientOpt }

// start runs a scheduler with these entries until the process ends.
func (s schedulers) start(entries []entrySpec) (any, error) {
	options := &asynq.SchedulerOpts{LogLevel: asynq.FatalLevel}
	// The oldest version under test lacks this option.
	if heartbeat := reflect.ValueOf(options).Elem().FieldByName("HeartbeatInterval"); heartbeat.IsValid() {
		heartbeat.SetInt(int64(seconds(2)))
	}
	scheduler := asynq.NewScheduler(s.redis, options)
	for _, entry := range entries {
		task := asynq.NewTask(entry.Task.Type, entry.Task.Payload)
		if _, err := scheduler.Register(entry.Cadence, task, entry.Task.options()...); err != nil {
			return nil, err
		}
	}
	return nil, scheduler.Start()
}
