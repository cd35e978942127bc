package main

import (
	"errors"
	"time"

	"github.com/hibiken/asynq"
)

// The library's defaults are seconds long, which tests would spend waiting.
const briefly = 100 * time.Millisecond

var errNotServing = errors.New("no server is running")

type serverSpec struct {
	Queues      map[string]int
	Concurrency int
	// RetryDelay is in seconds.
	RetryDelay int64
	// HoldBatches takes each group's tasks out to be merged, and never finishes merging them.
	HoldBatches bool
}

// worker runs one server at a time.
type worker struct {
	redis   asynq.RedisClientOpt
	handler asynq.Handler
	server  *asynq.Server
}

func (w *worker) start(spec serverSpec) (any, error) {
	if w.server != nil {
		return nil, errors.New("a server is already running")
	}
	config := asynq.Config{
		Queues:                   spec.Queues,
		Concurrency:              spec.Concurrency,
		RetryDelayFunc:           func(int, error, *asynq.Task) time.Duration { return seconds(spec.RetryDelay) },
		DelayedTaskCheckInterval: briefly,
		ShutdownTimeout:          briefly,
		LogLevel:                 asynq.FatalLevel,
	}
	if spec.HoldBatches {
		config.GroupGracePeriod = time.Second
		config.GroupAggregator = asynq.GroupAggregatorFunc(func(string, []*asynq.Task) *asynq.Task { select {} })
	}
	w.server = asynq.NewServer(w.redis, config)
	return nil, w.server.Start(w.handler)
}

// quiet leaves the server alive but taking no tasks.
func (w *worker) quiet(struct{}) (any, error) {
	if w.server == nil {
		return nil, errNotServing
	}
	w.server.Stop()
	return nil, nil
}

func (w *worker) shutdown(struct{}) (any, error) {
	if w.server == nil {
		return nil, errNotServing
	}
	w.server.Shutdown()
	w.server = nil
	return nil, nil
}
