//go:build noheaders

package main

import (
	"errors"

	"github.com/hibiken/asynq"
)

func newTask(spec taskSpec) (*asynq.Task, error) {
	if len(spec.Headers) > 0 {
		return nil, errors.New("headers need Asynq 0.26")
	}
	return asynq.NewTask(spec.Type, spec.Payload), nil
}
