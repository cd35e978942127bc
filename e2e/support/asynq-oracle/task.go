//go:build !noheaders

package main

import "github.com/hibiken/asynq"

func newTask(spec taskSpec) (*asynq.Task, error) {
	return asynq.NewTaskWithHeaders(spec.Type, spec.Payload, spec.Headers), nil
}
