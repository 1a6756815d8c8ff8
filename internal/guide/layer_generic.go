//go:build !amd64 || purego

package guide

func hasVector() bool { return false }

// These are never called where hasVector is false.

func sumVector(*layer, string, []Input) { panic("guide: no vector instructions") }

func outputVector(*layer, string, []Input, int) int32 { panic("guide: no vector instructions") }
