package main

import (
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"time"
)

// roughly gives or takes a half.
func roughly(duration time.Duration) time.Duration {
	return duration/2 + rand.N(duration)
}

func oneIn(odds int) bool {
	return rand.IntN(odds) == 0
}

func pick[Item any](items ...Item) Item {
	return items[rand.IntN(len(items))]
}

func newID(kind string) string {
	return fmt.Sprintf("%s_%012x", kind, rand.Int64N(1<<48))
}

// percentile is the same on every attempt, so an outage strikes a task until its retries run out.
func percentile(id string) uint32 {
	return crc32.ChecksumIEEE([]byte(id)) % 100
}

// customerID draws from the pool that the demo's other applications use.
func customerID() string {
	return fmt.Sprintf("cus_%d", 4000+37*rand.IntN(40))
}

// ipAddress is in a range reserved for documentation.
func ipAddress() string {
	return fmt.Sprintf("203.0.113.%d", 2+rand.IntN(59))
}
