package main

import (
	"bytes"
	"compress/gzip"
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"time"

	"github.com/hibiken/asynq"
)

const (
	usageQueue     = "usage-events"
	usageType      = "usage:record"
	usageBatchType = "usage:batch"
)

// newUsageEvent makes a task with a binary payload: one gzipped line of CSV.
func newUsageEvent() *asynq.Task {
	meter := pick("api-calls", "emails-sent", "storage")
	var payload bytes.Buffer
	writer := gzip.NewWriter(&payload)
	fmt.Fprintf(writer, "%s,%s,%s,%d\n", newID("evt"), customerID(), meter, 1+rand.IntN(5000))
	writer.Close()
	return asynq.NewTask(usageType, payload.Bytes(), asynq.Queue(usageQueue), asynq.Group(meter))
}

// mergeUsage relies on gzip streams staying valid when they are joined.
func mergeUsage(_ string, events []*asynq.Task) *asynq.Task {
	var payload []byte
	for _, event := range events {
		payload = append(payload, event.Payload()...)
	}
	return asynq.NewTask(usageBatchType, payload, asynq.Retention(time.Hour))
}

func storeUsage(_ context.Context, task *asynq.Task) error {
	lines, err := gzip.NewReader(bytes.NewReader(task.Payload()))
	if err != nil {
		return err
	}
	time.Sleep(roughly(3 * time.Second))
	_, err = io.Copy(io.Discard, lines)
	return err
}
