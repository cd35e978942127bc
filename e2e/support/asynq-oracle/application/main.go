// Command application is an Asynq producer and server whose handler asks the test how each run ends.
//
// Its only argument is its settings, as JSON. e2e/integration/outages/drivers/child.ts describes the lines it exchanges.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"log"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"github.com/hibiken/asynq"
)

// The library's defaults are seconds long, which tests would spend waiting.
const briefly = 200 * time.Millisecond

var errPostponed = errors.New("rate limited")

type settings struct {
	Address, Queue, Error string
	Database, Concurrency int
	Options               struct {
		MaxRetry *int
		// In seconds. A zero leaves the library's default.
		Retention, RetryDelay int64
	}
}

type message struct {
	Add     []string
	Run     int64
	Outcome string
}

type application struct {
	settings
	output   sync.Mutex
	lastRun  atomic.Int64
	outcomes sync.Map
}

func (app *application) say(line map[string]any) {
	app.output.Lock()
	defer app.output.Unlock()
	check(json.NewEncoder(os.Stdout).Encode(line))
}

func (app *application) ProcessTask(ctx context.Context, _ *asynq.Task) error {
	id, _ := asynq.GetTaskID(ctx)
	run, outcome := app.lastRun.Add(1), make(chan string, 1)
	app.outcomes.Store(run, outcome)
	app.say(map[string]any{"run": run, "id": id, "queue": app.Queue})
	switch <-outcome {
	case "failed":
		return errors.New(app.Error)
	case "postponed":
		return errPostponed
	}
	return nil
}

func (app *application) retryDelay(retried int, err error, task *asynq.Task) time.Duration {
	switch {
	case errors.Is(err, errPostponed):
		return time.Second
	case app.Options.RetryDelay != 0:
		return time.Duration(app.Options.RetryDelay) * time.Second
	}
	return asynq.DefaultRetryDelayFunc(retried, err, task)
}

func (app *application) enqueue(client *asynq.Client, id string) {
	options := []asynq.Option{
		asynq.Queue(app.Queue),
		asynq.TaskID(id),
		asynq.Retention(time.Duration(app.Options.Retention) * time.Second),
	}
	if app.Options.MaxRetry != nil {
		options = append(options, asynq.MaxRetry(*app.Options.MaxRetry))
	}
	_, err := client.Enqueue(asynq.NewTask("charge", []byte(`{"customer":"acme"}`)), options...)
	check(err)
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func main() {
	app := &application{}
	check(json.Unmarshal([]byte(os.Args[1]), &app.settings))
	redis := asynq.RedisClientOpt{Addr: app.Address, DB: app.Database}
	check(asynq.NewServer(redis, asynq.Config{
		Queues:                   map[string]int{app.Queue: 1},
		Concurrency:              app.Concurrency,
		RetryDelayFunc:           app.retryDelay,
		IsFailure:                func(err error) bool { return !errors.Is(err, errPostponed) },
		TaskCheckInterval:        briefly,
		DelayedTaskCheckInterval: briefly,
		LogLevel:                 asynq.FatalLevel,
	}).Start(app))
	app.say(map[string]any{"ready": true})

	client, input := asynq.NewClient(redis), json.NewDecoder(os.Stdin)
	for input.More() {
		var told message
		check(input.Decode(&told))
		for _, id := range told.Add {
			app.enqueue(client, id)
		}
		if outcome, found := app.outcomes.LoadAndDelete(told.Run); found {
			outcome.(chan string) <- told.Outcome
		}
	}
}
