package guide

import _ "embed" // for go:embed

//go:generate go run ../cmd/genguide -out guide.bin

//go:embed guide.bin
var embedded string

// Embedded returns the net that ships with the library.
func Embedded() Net { return Net(embedded) }
