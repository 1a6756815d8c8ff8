package solve

import (
	"os"
	"syscall"
	"unsafe"
)

// adviseHugePages spares most table look-ups a walk of the page tables.
func adviseHugePages(start unsafe.Pointer, bytes int) {
	toPageStart := -uintptr(start) % uintptr(os.Getpagesize())
	// It is only advice: where the kernel declines, small pages serve.
	_ = syscall.Madvise(unsafe.Slice((*byte)(start), bytes)[toPageStart:], syscall.MADV_HUGEPAGE)
}
