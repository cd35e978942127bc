package main

import (
	"time"

	"github.com/hibiken/asynq"
)

// taskSpec is a task to enqueue. Durations are in seconds, and a zero leaves the library's default.
type taskSpec struct {
	Queue, ID, Type, Group            string
	Payload                           []byte
	Headers                           map[string]string
	MaxRetry                          *int
	Delay, Unique, Retention, Timeout int64
	Deadline                          time.Time
}

func seconds(count int64) time.Duration { return time.Duration(count) * time.Second }

func (spec taskSpec) options() []asynq.Option {
	options := []asynq.Option{asynq.Queue(spec.Queue)}
	addIf := func(wanted bool, option asynq.Option) {
		if wanted {
			options = append(options, option)
		}
	}
	addIf(spec.ID != "", asynq.TaskID(spec.ID))
	addIf(spec.Group != "", asynq.Group(spec.Group))
	addIf(spec.Delay != 0, asynq.ProcessIn(seconds(spec.Delay)))
	addIf(spec.Unique != 0, asynq.Unique(seconds(spec.Unique)))
	addIf(spec.Retention != 0, asynq.Retention(seconds(spec.Retention)))
	addIf(spec.Timeout != 0, asynq.Timeout(seconds(spec.Timeout)))
	addIf(!spec.Deadline.IsZero(), asynq.Deadline(spec.Deadline))
	if spec.MaxRetry != nil {
		options = append(options, asynq.MaxRetry(*spec.MaxRetry))
	}
	return options
}

type producer struct{ client *asynq.Client }

func (p producer) enqueue(spec taskSpec) (any, error) {
	task, err := newTask(spec)
	if err != nil {
		return nil, err
	}
	return p.client.Enqueue(task, spec.options()...)
}
