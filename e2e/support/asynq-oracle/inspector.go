package main

import (
	"encoding/json"
	"fmt"
	"reflect"

	"github.com/hibiken/asynq"
)

const wholeListing = 100_000

type methodCall struct {
	Method    string
	Arguments []json.RawMessage
}

type inspector struct{ library *asynq.Inspector }

// call runs any method of the library's Inspector by name. A listing comes whole, not by the page.
func (i inspector) call(asked methodCall) (any, error) {
	method := reflect.ValueOf(i.library).MethodByName(asked.Method)
	if !method.IsValid() {
		return nil, fmt.Errorf("the Inspector has no method %q", asked.Method)
	}
	arguments, err := decodeArguments(method.Type(), asked.Arguments)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", asked.Method, err)
	}

	// Every method returns an error, alone or after one value.
	results := method.Call(arguments)
	if err, failed := results[len(results)-1].Interface().(error); failed {
		return nil, err
	}
	return results[0].Interface(), nil
}

func decodeArguments(method reflect.Type, given []json.RawMessage) ([]reflect.Value, error) {
	arguments := make([]reflect.Value, method.NumIn())
	required := len(arguments)
	if method.IsVariadic() {
		required--
		arguments[required] = reflect.ValueOf(asynq.PageSize(wholeListing))
	}
	if len(given) != required {
		return nil, fmt.Errorf("takes %d arguments, not %d", required, len(given))
	}
	for index, raw := range given {
		argument := reflect.New(method.In(index))
		if err := json.Unmarshal(raw, argument.Interface()); err != nil {
			return nil, err
		}
		arguments[index] = argument.Elem()
	}
	return arguments, nil
}
