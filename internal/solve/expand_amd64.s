//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// Each block below names the Go function that it must agree with.

#define LANES(name, value) \
	DATA  name<>+0(SB)/8, $(value)  \
	DATA  name<>+8(SB)/8, $(value)  \
	DATA  name<>+16(SB)/8, $(value) \
	DATA  name<>+24(SB)/8, $(value) \
	GLOBL name<>(SB), RODATA|NOPTR, $32

#define BYTES(name, value) LANES(name, ((value)&0xff)*0x0101010101010101)

LANES(one, 1)
LANES(wordOnes, 0x0001000100010001)
BYTES(nibble, 0x0f)
BYTES(perThreat, const_perThreat)
BYTES(perParityThreat, const_perParityThreat)
BYTES(perStackedThreat, const_perStackedThreat)
BYTES(perCoveredThreat, const_perCoveredThreat)
BYTES(perSpoiledThreat, const_perSpoiledThreat)
BYTES(perReply, const_perReply)

DATA  nibbleCounts<>+0(SB)/8, $0x0302020102010100
DATA  nibbleCounts<>+8(SB)/8, $0x0403030203020201
GLOBL nibbleCounts<>(SB), RODATA|NOPTR, $16

// R14 points to the geometry, and these are its vectors.
#define VECTOR(offset) (geometry_vectors+offset)(R14)
#define BOTTOM         VECTOR(vectors_bottom)
#define ALL            VECTOR(vectors_all)

// The offset of Position.Occupied in a node.
#define node_occupied (node_Position+8)

// One child to a lane. A lane with no child has no MOVE, and R13 masks out its results. It
// still writes to next, so maxChildren must be a multiple of 4. Y0 to Y3 are scratch.
#define MOVE     Y4
#define OWN      Y5  // the discs of the player who makes MOVE
#define OCCUPIED Y6
#define THREATS  Y7
#define PLAYABLE Y8
#define MERIT    Y9  // as four 16-bit terms
#define NOTFOE   Y10
#define COUNTS   Y11
#define ZERO     Y12
#define TEMP     Y13
#define TEMP2    Y14

// STARTS is bitboard.Starts, for one of the directions that have shifts.
#define STARTS(set, direction, out) \
	VPSRLVQ VECTOR(direction+shifts_one), set, out \
	VPAND   set, out, out                          \
	VPSRLVQ VECTOR(direction+shifts_two), out, Y3  \
	VPAND   Y3, out, out

// COUNT leaves the number of cells in each byte of set in Y2.
#define COUNT(set) \
	VPSRLQ  $4, set, Y3           \
	VPAND   nibble<>(SB), Y3, Y3  \
	VPAND   nibble<>(SB), set, Y2 \
	VPSHUFB Y3, COUNTS, Y3        \
	VPSHUFB Y2, COUNTS, Y2        \
	VPADDB  Y3, Y2, Y2

// GAPS adds bitboard.gaps to THREATS.
#define GAPS(direction) \
	VPSRLVQ VECTOR(direction+shifts_one), OWN, Y0   \
	VPAND   OWN, Y0, Y1                             \
	VPSLLVQ VECTOR(direction+shifts_three), OWN, Y2 \
	VPOR    Y0, Y2, Y2                              \
	VPSLLVQ VECTOR(direction+shifts_two), Y1, Y3    \
	VPAND   Y3, Y2, Y0                              \
	VPSRLVQ VECTOR(direction+shifts_three), OWN, Y2 \
	VPSLLVQ VECTOR(direction+shifts_one), OWN, Y3   \
	VPOR    Y3, Y2, Y2                              \
	VPSRLVQ VECTOR(direction+shifts_one), Y1, Y3    \
	VPAND   Y3, Y2, Y2                              \
	VPOR    Y0, Y2, Y2                              \
	VPOR    Y2, THREATS, THREATS

// PAIRS adds the counts of bitboard.pairStarts to the bytes of MERIT.
#define PAIRS(direction) \
	VPSRLVQ VECTOR(direction+shifts_one), OWN, Y0 \
	VPAND   OWN, Y0, Y1                           \
	VPOR    OWN, Y0, Y0                           \
	VPSRLVQ VECTOR(direction+shifts_two), Y0, Y2  \
	VPAND   Y2, Y0, Y0                            \
	VPSRLVQ VECTOR(direction+shifts_two), Y1, Y2  \
	VPOR    Y2, Y1, Y1                            \
	VPOR    Y1, Y0, Y0                            \
	STARTS(NOTFOE, direction, Y1)                 \
	VPAND   Y1, Y0, Y0                            \
	COUNT(Y0)                                     \
	VPADDB  Y2, MERIT, MERIT

// WEIGH adds weight times the number of cells in set to MERIT.
#define WEIGH(set, weight) \
	COUNT(set)                      \
	VPMADDUBSW weight<>(SB), Y2, Y2 \
	VPADDW     Y2, MERIT, MERIT

// EMPTY sets a bit of out for each lane in which set is empty.
#define EMPTY(set, out) \
	VPCMPEQQ  ZERO, set, Y3 \
	VMOVMSKPD Y3, out

// TAKE takes the first of the moves in BX, if any.
#define TAKE(out) \
	BLSIQ BX, out \
	BLSRQ BX, BX

// expand_amd64.go declares the arguments and results.
TEXT ·expandVector(SB), NOSPLIT, $0-89
	MOVQ geo+0(FP), R14
	MOVQ n+8(FP), SI
	MOVQ next+56(FP), DI
	MOVQ node_safe(SI), BX
	MOVQ node_occupied(SI), R8 // occupied
	MOVQ node_Position(SI), R9
	XORQ R8, R9                    // the foe's discs
	MOVQ BOTTOM, R10
	ADDQ R8, R10
	ADDQ R9, R10                   // a child's key, less the move
	MOVQ $const_hashFactor, R11
	MOVQ geometry_mirrorShift(R14), R13
	XORL R12, R12                  // count

child:
	// geometry.foldBytes and format.locate
	TAKE(CX)
	LEAQ       (R10)(CX*1), AX
	MOVQ       AX, DX
	BSWAPQ     DX
	SHRXQ      R13, DX, DX
	ORQ        geometry_noMirrorMask(R14), DX
	CMPQ       DX, AX
	CMOVQCS    DX, AX
	MOVQ       AX, DX
	IMULQ      (geometry_format+format_bucketFactor)(R14), AX
	IMULQ      R11, DX
	MOVQ       DX, node_hash(DI)
	MULQ       t_len+40(FP)
	SHLQ       $const_bucketShift, DX
	ADDQ       t_base+32(FP), DX
	PREFETCHT0 (DX)
	MOVQ       DX, node_bucket(DI)
	ORQ        R8, CX
	MOVQ       R9, node_Position(DI)
	MOVQ       CX, node_occupied(DI)
	ADDQ       $node__size, DI
	INCL       R12
	TESTQ      BX, BX
	JNZ        child

	MOVQ R12, count+72(FP)
	XORL R13, R13
	BTSL R12, R13
	DECL R13               // a bit for each child still to do

	// R11 is all ones if the follower needs no threat: only a threatRows of 0 sets the carry.
	CMPQ threatRows+24(FP), $1
	SBBQ R11, R11

	MOVQ           next+56(FP), DI
	MOVQ           m+64(FP), R10
	MOVQ           node_safe(SI), BX
	XORL           R12, R12          // pairable
	XORL           CX, CX            // the index of the first lane's child
	VPXOR          ZERO, ZERO, ZERO
	VBROADCASTI128 nibbleCounts<>(SB), COUNTS
	VMOVQ          R9, X0
	VPBROADCASTQ   X0, NOTFOE
	VPXOR          ALL, NOTFOE, NOTFOE

fourChildren:
	TAKE(AX)
	TAKE(DX)
	TAKE(R8)
	TAKE(R9)
	VMOVQ        AX, X0
	VPINSRQ      $1, DX, X0, X0
	VMOVQ        R8, X1
	VPINSRQ      $1, R9, X1, X1
	VINSERTI128  $1, X1, Y0, MOVE
	VPBROADCASTQ node_Position(SI), OWN
	VPBROADCASTQ node_occupied(SI), OCCUPIED
	VPOR         MOVE, OWN, OWN
	VPOR         MOVE, OCCUPIED, OCCUPIED

	// Layout.Threats
	VPSLLQ $1, OWN, THREATS
	VPSLLQ $2, OWN, Y0
	VPSLLQ $3, OWN, Y1
	VPAND  Y0, THREATS, THREATS
	VPAND  Y1, THREATS, THREATS
	GAPS(vectors_across)
	GAPS(vectors_rising)
	GAPS(vectors_falling)
	VPXOR  ALL, OCCUPIED, Y0
	VPAND  Y0, THREATS, THREATS

	// Layout.Playable, and bitboard.Safe into TEMP
	VPADDQ   BOTTOM, OCCUPIED, PLAYABLE
	VPAND    ALL, PLAYABLE, PLAYABLE
	VPAND    THREATS, PLAYABLE, Y0
	VPCMPEQQ ZERO, Y0, Y1
	VPAND    PLAYABLE, Y1, Y1
	VPOR     Y0, Y1, Y1
	VPSUBQ   one<>(SB), Y0, Y2
	VPAND    Y0, Y2, Y2
	VPCMPEQQ ZERO, Y2, Y2
	VPAND    Y2, Y1, Y1
	VPSRLQ   $1, THREATS, TEMP2
	VPANDN   Y1, TEMP2, TEMP
	EMPTY(TEMP, AX)
	TESTL    R13, AX
	JNZ      win

	// node.safe follows node.foeThreats, so one store writes both.
	VPUNPCKLQDQ  TEMP, THREATS, Y0
	VPUNPCKHQDQ  TEMP, THREATS, Y1
	VMOVDQU      X0, node_foeThreats(DI)
	VMOVDQU      X1, (node__size+node_foeThreats)(DI)
	VEXTRACTI128 $1, Y0, (2*node__size+node_foeThreats)(DI)
	VEXTRACTI128 $1, Y1, (3*node__size+node_foeThreats)(DI)

	// An only child needs no merit.
	CMPQ count+72(FP), $1
	JEQ  followUp

	// meritOf
	VPXOR        MERIT, MERIT, MERIT
	PAIRS(vectors_across)
	PAIRS(vectors_rising)
	PAIRS(vectors_falling)
	VPMADDUBSW   VECTOR(vectors_perOpenPair), MERIT, MERIT
	WEIGH(TEMP, perReply)
	WEIGH(THREATS, perThreat)
	VPAND        THREATS, TEMP2, Y0
	WEIGH(Y0, perStackedThreat)
	VPANDN       THREATS, PLAYABLE, TEMP
	VPBROADCASTQ parity+16(FP), Y0
	VPAND        TEMP, Y0, Y0
	WEIGH(Y0, perParityThreat)
	VPBROADCASTQ node_foeThreats(SI), Y0
	VPAND        TEMP2, Y0, Y0
	WEIGH(Y0, perCoveredThreat)
	VPSLLQ       $1, OWN, Y0
	VPSLLQ       $2, OWN, Y1
	VPAND        Y1, Y0, Y0
	VPANDN       MOVE, Y0, Y0
	VPAND        TEMP2, Y0, Y0
	WEIGH(Y0, perSpoiledThreat)
	VPMADDWD     wordOnes<>(SB), MERIT, MERIT
	VPSRLQ       $32, MERIT, Y0
	VPADDD       Y0, MERIT, MERIT
	VMOVDQU      MERIT, (R10)(CX*8)

followUp:
	// followUp: Layout.FirstColumn of the threats that the follower needs, into Y0
	VPANDN       THREATS, PLAYABLE, TEMP
	VPBROADCASTQ threatRows+24(FP), Y0
	VPAND        TEMP, Y0, Y0
	EMPTY(Y0, DX)
	ANDNL        DX, R11, DX           // lanes where the follower lacks such a threat
	ANDNL        R13, DX, AX
	TESTL        $15, AX
	JZ           nextFour              // All of these children lack it.
	VPSUBQ       Y0, ZERO, Y1
	VPAND        Y1, Y0, Y0
	VPADDQ       ALL, Y0, Y0
	VPAND        VECTOR(vectors_spare), Y0, Y0
	VPSRLVQ      VECTOR(vectors_rows), Y0, Y1
	VPSUBQ       Y1, Y0, Y0

	// followUp: the claims, into Y0
	VPXOR  VECTOR(vectors_lastRows), Y0, Y0
	VPOR   OCCUPIED, PLAYABLE, Y1
	VPANDN Y0, Y1, Y0

	// followUp: the cells left to the foe, into TEMP, and Layout.HasLine
	VPAND  THREATS, Y0, Y1
	VPOR   VECTOR(vectors_spare), Y1, Y1
	VPSUBQ BOTTOM, Y1, Y2
	VPXOR  Y2, Y1, Y1
	VPAND  ALL, Y1, Y1
	VPOR   OWN, Y0, Y0
	VPANDN Y1, Y0, TEMP
	VPSRLQ $1, TEMP, Y0
	VPAND  TEMP, Y0, Y0
	VPSRLQ $2, Y0, Y1
	VPAND  Y1, Y0, Y0
	STARTS(TEMP, vectors_falling, Y1)
	VPOR   Y1, Y0, Y0
	STARTS(TEMP, vectors_across, Y1)
	STARTS(TEMP, vectors_rising, Y2)
	VPOR   Y2, Y1, Y1
	VPOR   Y1, Y0, Y0
	EMPTY(Y0, AX)
	ANDNL  AX, DX, AX
	ANDL   R13, AX
	SHLL   CX, AX
	ORL    AX, R12

nextFour:
	ADDQ $(4*node__size), DI
	ADDL $4, CX
	SHRL $4, R13
	JNZ  fourChildren

	MOVQ R12, pairable+80(FP)
	MOVB $0, wins+88(FP)
	VZEROUPPER
	RET

win:
	MOVQ $0, count+72(FP)
	MOVQ $0, pairable+80(FP)
	MOVB $1, wins+88(FP)
	VZEROUPPER
	RET
