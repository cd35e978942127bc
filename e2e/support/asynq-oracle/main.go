// Command oracle lets the tests drive the real Asynq library.
//
// It takes the address of a Redis as its only argument. Each line of input is a request,
// {"command": name, "input": value}, and is answered by one line, {"result": value} or {"error": text}.
package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"os"

	"github.com/hibiken/asynq"
)

type request struct {
	Command string
	Input   json.RawMessage
}

type command func(input json.RawMessage) (any, error)

// taking makes a command of a function, whose argument is decoded from the request.
func taking[Input any](run func(Input) (any, error)) command {
	return func(raw json.RawMessage) (any, error) {
		var input Input
		if err := json.Unmarshal(raw, &input); err != nil {
			return nil, err
		}
		return run(input)
	}
}

func commandsFor(redis asynq.RedisClientOpt) map[string]command {
	handler := &scriptedHandler{}
	worker := &worker{redis: redis, handler: handler}
	return map[string]command{
		"enqueue":  taking(producer{asynq.NewClient(redis)}.enqueue),
		"inspect":  taking(inspector{asynq.NewInspector(redis)}.call),
		"handle":   taking(handler.setBehaviours),
		"runs":     taking(handler.listRuns),
		"serve":    taking(worker.start),
		"schedule": taking(schedulers{redis}.start),
		"quiet":    taking(worker.quiet),
		"shutdown": taking(worker.shutdown),
	}
}

func answer(commands map[string]command, asked request) map[string]any {
	run, known := commands[asked.Command]
	if !known {
		return map[string]any{"error": fmt.Sprintf("no command is named %q", asked.Command)}
	}
	result, err := run(asked.Input)
	if err != nil {
		return map[string]any{"error": err.Error()}
	}
	return map[string]any{"result": result}
}

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: oracle <host:port of Redis>")
	}
	commands := commandsFor(asynq.RedisClientOpt{Addr: os.Args[1]})
	requests, answers := json.NewDecoder(os.Stdin), json.NewEncoder(os.Stdout)
	for {
		var asked request
		err := requests.Decode(&asked)
		if errors.Is(err, io.EOF) {
			return
		}
		if err == nil {
			err = answers.Encode(answer(commands, asked))
		}
		if err != nil {
			log.Fatal(err)
		}
	}
}
