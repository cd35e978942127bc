package main

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"github.com/hibiken/asynq"
)

// behaviour is what to do with one type of task. The zero value succeeds.
type behaviour struct {
	Result    []byte
	Hang      bool
	Error     string
	SkipRetry bool
}

// run is one call of the handler, as the handler saw it.
type run struct {
	ID      string `json:"id"`
	Payload []byte `json:"payload"`
	Retried int    `json:"retried"`
}

type scriptedHandler struct {
	lock       sync.Mutex
	behaviours map[string]behaviour
	runs       []run
}

func (h *scriptedHandler) setBehaviours(byType map[string]behaviour) (any, error) {
	h.lock.Lock()
	defer h.lock.Unlock()
	h.behaviours = byType
	return nil, nil
}

func (h *scriptedHandler) listRuns(struct{}) (any, error) {
	h.lock.Lock()
	defer h.lock.Unlock()
	return append([]run{}, h.runs...), nil
}

func (h *scriptedHandler) begin(ctx context.Context, task *asynq.Task) behaviour {
	id, _ := asynq.GetTaskID(ctx)
	retried, _ := asynq.GetRetryCount(ctx)
	h.lock.Lock()
	defer h.lock.Unlock()
	h.runs = append(h.runs, run{id, task.Payload(), retried})
	return h.behaviours[task.Type()]
}

func (h *scriptedHandler) ProcessTask(ctx context.Context, task *asynq.Task) error {
	told := h.begin(ctx, task)
	if told.Result != nil {
		if _, err := task.ResultWriter().Write(told.Result); err != nil {
			return err
		}
	}
	switch {
	case told.Hang:
		<-ctx.Done()
		return ctx.Err()
	case told.SkipRetry:
		return fmt.Errorf("%s: %w", told.Error, asynq.SkipRetry)
	case told.Error != "":
		return errors.New(told.Error)
	}
	return nil
}
