//go:build !linux

package solve

import "unsafe"

func adviseHugePages(unsafe.Pointer, int) {}
