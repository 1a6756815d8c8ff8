// Package unbindable has a function that gobind must skip.
package unbindable

// Columns returns a slice of numbers, for which gobind has no type.
func Columns() []int { return nil }
