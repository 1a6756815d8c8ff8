//go:build !amd64 || purego

package widetable

// Prefetch reads buckets one right after another, so that the waits overlap.
func Prefetch(buckets []*Bucket) {
	for _, b := range buckets {
		b.version.Load()
	}
}
