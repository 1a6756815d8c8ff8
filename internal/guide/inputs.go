package guide

import "github.com/connect4/connect4/internal/bitboard"

// An Input is a fact about a move, as the number of its row of weights.
type Input uint16

// Each kind of fact but the last has an Input for each cell.
const (
	ownDisc Input = iota * bitboard.Cells
	foeDisc
	foeThreat
	landing
	ownThreat // after the move
	drop
	question // one for each beta, as far as farthestBeta either way

	farthestBeta = 9
)

const (
	// Inputs is the number of facts.
	Inputs = int(question) + 2*farthestBeta + 1
	// MaxActive is more than the number of facts that can hold at once. At most two
	// hold for a cell, besides the move and the question.
	MaxActive = 2*bitboard.Cells + 2
)

// AppendShared appends the facts that all moves on p share.
func AppendShared(inputs []Input, p bitboard.Position, beta int) []Input {
	inputs = appendCells(inputs, ownDisc, p.Own)
	inputs = appendCells(inputs, foeDisc, p.Foe())
	inputs = appendCells(inputs, foeThreat, p.FoeThreats())
	inputs = appendCells(inputs, landing, p.Playable())
	beta = max(-farthestBeta, min(beta, farthestBeta))
	return append(inputs, question+Input(farthestBeta+beta))
}

// AppendMove appends the facts of one move on p.
func AppendMove(inputs []Input, p bitboard.Position, move bitboard.Set) []Input {
	inputs = appendCells(inputs, drop, move)
	// After the move, the player who made it is the foe.
	return appendCells(inputs, ownThreat, p.Play(move).FoeThreats())
}

func appendCells(inputs []Input, kind Input, cells bitboard.Set) []Input {
	for ; cells != 0; cells &= cells - 1 {
		inputs = append(inputs, kind+Input(bitboard.ColumnOf(cells)*bitboard.Rows+bitboard.RowOf(cells)))
	}
	return inputs
}
