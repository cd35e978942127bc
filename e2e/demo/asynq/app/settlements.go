package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/hibiken/asynq"
)

const (
	reconcileType = "settlement:reconcile"
	ratesType     = "rates:refresh"
)

func newReconciliation() *asynq.Task {
	payload := fmt.Appendf(nil, `{"settlement_id":%q}`, newID("stl"))
	headers := map[string]string{"request-id": newID("req")}
	return asynq.NewTaskWithHeaders(reconcileType, payload, headers,
		asynq.Queue(paymentsQueue), asynq.MaxRetry(3), asynq.Retention(time.Hour))
}

// reconcile runs for long enough to be watched, and stops when it is cancelled.
func reconcile(ctx context.Context, task *asynq.Task) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(roughly(16 * time.Minute)):
	}
	_, err := fmt.Fprintf(task.ResultWriter(), `{"matched":%d}`, 800+rand.IntN(400))
	return err
}

func refreshRates(_ context.Context, task *asynq.Task) error {
	_, err := fmt.Fprintf(task.ResultWriter(), `{"EUR":%.4f}`, 0.9+rand.Float64()/50)
	return err
}
