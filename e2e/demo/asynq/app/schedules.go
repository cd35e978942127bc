package main

import (
	"time"

	"github.com/hibiken/asynq"
)

func startScheduler(redis asynq.RedisClientOpt) (*asynq.Scheduler, error) {
	scheduler := asynq.NewScheduler(redis, &asynq.SchedulerOpts{
		HeartbeatInterval: 2 * time.Second,
		LogLevel:          asynq.ErrorLevel,
	})
	for cadence, task := range map[string]*asynq.Task{
		"@every 20s": asynq.NewTask(ratesType, []byte(`{"base":"USD"}`)),
		"0 2 * * *":  asynq.NewTask(reconcileType, []byte(`{"settlement_id":"nightly"}`)),
	} {
		_, err := scheduler.Register(cadence, task, asynq.Queue(paymentsQueue), asynq.Retention(time.Hour))
		if err != nil {
			return nil, err
		}
	}
	return scheduler, scheduler.Start()
}
