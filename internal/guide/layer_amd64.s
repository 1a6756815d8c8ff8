//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// Y0 to Y10 hold the hidden units, sixteen in each.
#define EACH(OP) \
	OP(0, Y0); OP(1, Y1); OP(2, Y2); OP(3, Y3); OP(4, Y4); OP(5, Y5); \
	OP(6, Y6); OP(7, Y7); OP(8, Y8); OP(9, Y9); OP(10, Y10)

#define CLEAR(i, units) VPXOR units, units, units
#define LOAD(i, units) VMOVDQU (32*i)(DI), units
#define STORE(i, units) VMOVDQU units, (32*i)(DI)
#define ADD(i, units) VPMOVZXBW (16*i)(SI)(AX*1), Y11; VPADDW Y11, units, units

// ADD_ROWS adds the rows of the CX inputs at BX, from the weights at SI.
#define ADD_ROWS \
next: \
	MOVWQZX (BX), AX; \
	IMULQ   $const_Hidden, AX; \
	EACH(ADD); \
	ADDQ    $2, BX; \
	DECQ    CX; \
	JNZ     next

// WEIGH adds units over the excess in Y12, times their weights less Y13, to Y14.
#define WEIGH(i, units) \
	VPSUBUSW  Y12, units, units; \
	VPMOVZXBW (const_Inputs*const_Hidden+16*i)(SI), Y11; \
	VPSUBW    Y13, Y11, Y11; \
	VPMADDWD  Y11, units, units; \
	VPADDD    units, Y14, Y14

// func sumVector(l *layer, weights string, inputs []Input)
TEXT ·sumVector(SB), NOSPLIT, $0-48
	MOVQ l+0(FP), DI
	MOVQ weights_base+8(FP), SI
	MOVQ inputs_base+24(FP), BX
	MOVQ inputs_len+32(FP), CX
	EACH(CLEAR)
	ADD_ROWS
	EACH(STORE)
	VZEROUPPER
	RET

// func outputVector(l *layer, weights string, inputs []Input, excess int) int32
TEXT ·outputVector(SB), NOSPLIT, $0-60
	MOVQ l+0(FP), DI
	MOVQ weights_base+8(FP), SI
	MOVQ inputs_base+24(FP), BX
	MOVQ inputs_len+32(FP), CX
	EACH(LOAD)
	ADD_ROWS
	MOVQ         excess+48(FP), AX
	VMOVQ        AX, X12
	VPBROADCASTW X12, Y12
	MOVQ         $const_Zero, AX
	VMOVQ        AX, X13
	VPBROADCASTW X13, Y13
	VPXOR        Y14, Y14, Y14
	EACH(WEIGH)
	VEXTRACTI128 $1, Y14, X0
	VPADDD       X14, X0, X0
	VPHADDD      X0, X0, X0
	VPHADDD      X0, X0, X0
	VMOVD        X0, AX
	MOVL         AX, ret+56(FP)
	VZEROUPPER
	RET
