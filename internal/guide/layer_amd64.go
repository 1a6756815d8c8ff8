//go:build !purego

package guide

import "golang.org/x/sys/cpu"

func hasVector() bool { return cpu.X86.HasAVX2 }

// sumVector is layer.add on an empty layer, but keeps the units in their own order.
//
//go:noescape
func sumVector(l *layer, weights string, inputs []Input)

// outputVector is layer.output for a layer from sumVector. There is at least one input.
//
//go:noescape
func outputVector(l *layer, weights string, inputs []Input, excess int) int32
