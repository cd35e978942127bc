package main

import (
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/hibiken/asynq"
)

const (
	pushQueue = "push-notifications"
	pushType  = "push:send"
)

type push struct {
	DeviceID   string `json:"device_id"`
	CustomerID string `json:"customer_id"`
	Platform   string `json:"platform"`
	Title      string `json:"title"`
}

func newPush() *asynq.Task {
	title := pick("Your order has shipped", "Your report is ready", "New sign-in to your account")
	payload, _ := json.Marshal(push{newID("dev"), customerID(), pick("ios", "android"), title})
	var delay time.Duration
	if oneIn(8) {
		delay = roughly(4 * time.Hour)
	}
	return asynq.NewTask(pushType, payload, asynq.Queue(pushQueue), asynq.ProcessIn(delay))
}

func sendPush(_ context.Context, task *asynq.Task) error {
	var message push
	if err := json.Unmarshal(task.Payload(), &message); err != nil {
		return err
	}
	time.Sleep(roughly(time.Second))
	if message.Platform == "ios" {
		return fmt.Errorf("send to %s: push-%d.example.com returned 403 ExpiredProviderToken",
			message.DeviceID, 1+rand.IntN(4))
	}
	return nil
}
