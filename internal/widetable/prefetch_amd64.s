//go:build !purego

#include "textflag.h"

// func Prefetch(buckets []*Bucket)
TEXT ·Prefetch(SB), NOSPLIT, $0-24
	MOVQ buckets_base+0(FP), SI
	MOVQ buckets_len+8(FP), CX
	JMP  test

next:
	MOVQ       (SI)(CX*8), AX
	PREFETCHT0 (AX)

test:
	DECQ CX
	JGE  next
	RET
