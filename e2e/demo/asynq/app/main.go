// The demo's Asynq application: producers, a scheduler and a server in one process.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/hibiken/asynq"
)

var (
	address = flag.String("redis", "", "host:port of the demo's Redis")
	outage  = flag.Bool("outage", false, "also fail in the ways that are over by the time the demo starts")
)

func main() {
	flag.Parse()
	if *address == "" {
		log.Fatal("-redis is required")
	}
	redis := asynq.RedisClientOpt{Addr: *address}
	running, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()

	handlers := asynq.NewServeMux()
	handlers.HandleFunc(captureType, capturePayment)
	handlers.HandleFunc(reconcileType, reconcile)
	handlers.HandleFunc(ratesType, refreshRates)
	handlers.HandleFunc(pushType, sendPush)
	handlers.HandleFunc(usageType, storeUsage)
	handlers.HandleFunc(usageBatchType, storeUsage)

	server := asynq.NewServer(redis, asynq.Config{
		Concurrency:              12,
		Queues:                   map[string]int{paymentsQueue: 6, pushQueue: 3, usageQueue: 1},
		RetryDelayFunc:           retryDelay,
		DelayedTaskCheckInterval: time.Second,
		GroupAggregator:          asynq.GroupAggregatorFunc(mergeUsage),
		GroupGracePeriod:         time.Hour,
		GroupMaxSize:             50,
		ShutdownTimeout:          2 * time.Second,
		LogLevel:                 asynq.ErrorLevel,
	})
	if err := server.Start(handlers); err != nil {
		log.Fatal(err)
	}
	defer server.Shutdown()

	client := asynq.NewClient(redis)
	go produce(running, client, 500*time.Millisecond, newCapture)
	go produce(running, client, time.Second, newPush)
	go produce(running, client, time.Second, newUsageEvent)
	// An outage is what gets recorded, and a recording has no server to finish a long task.
	if !*outage {
		go produce(running, client, 5*time.Minute, newReconciliation)
		scheduler, err := startScheduler(redis)
		if err != nil {
			log.Fatal(err)
		}
		defer scheduler.Shutdown()
	}
	fmt.Println("ready")
	<-running.Done()
}

func retryDelay(retried int, _ error, task *asynq.Task) time.Duration {
	if task.Type() == pushType {
		return time.Duration(retried+1) * time.Hour
	}
	return time.Second
}

func produce(running context.Context, client *asynq.Client, every time.Duration, next func() *asynq.Task) {
	for running.Err() == nil {
		if _, err := client.Enqueue(next()); err != nil {
			log.Print(err)
		}
		time.Sleep(roughly(every))
	}
}
