//go:build !purego

package widetable

// Prefetch starts to fetch buckets from memory, so that the waits overlap.
//
//go:noescape
func Prefetch(buckets []*Bucket)
