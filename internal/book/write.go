package book

import (
	"encoding/binary"
	"math/bits"
	"slices"

	"github.com/connect4/connect4/internal/bitboard"
)

// An Entry is a position, of at most MaxDiscs discs, and its score.
type Entry struct {
	Position bitboard.Position
	Score    int
}

// New returns the book of the given entries, in whatever order they come. No two
// may be the same position, or mirror images.
func New(entries []Entry) Book {
	var plies [MaxDiscs + 1][]uint64 // by discs; each number has a rank in its high bits, and a score in its low ones
	for _, e := range entries {
		discs := e.Position.Discs()
		plies[discs] = append(plies[discs], rankOf(e.Position)<<scoreBits|uint64(e.Score+scoreBias))
	}
	data := make([]byte, len(plies)*headerFields*numberBytes)
	for discs, ply := range plies {
		lowBits, index, marks, records := pack(ply)
		header := [headerFields]int{
			lowBitsField: lowBits,
			groupsField:  len(index) / numberBytes,
			indexField:   len(data),
			marksField:   len(data) + len(index),
			recordsField: len(data) + len(index) + len(marks),
		}
		for field, value := range header {
			binary.LittleEndian.PutUint32(data[(discs*headerFields+field)*numberBytes:], uint32(value))
		}
		data = slices.Concat(data, index, marks, records)
	}
	return Book(append(data, make([]byte, padding)...))
}

// Entries returns the entries of b that have that many discs.
func (b Book) Entries(discs int) (entries []Entry) {
	lowBits, marks := b.header(discs, lowBitsField), b.header(discs, marksField)
	for bucket := range b.header(discs, groupsField) * groupBuckets {
		for b.window(marks, bucket+len(entries))&1 == 1 {
			low, score := b.record(discs, len(entries), lowBits)
			rank := uint64(bucket)<<lowBits | low
			entries = append(entries, Entry{positionOf(discs, rank), score})
		}
	}
	return entries
}

// pack sorts the ranks and scores of one ply, and returns the parts that the book stores for it.
func pack(ply []uint64) (lowBits int, index, marks, records []byte) {
	if len(ply) == 0 {
		return 0, nil, nil, nil
	}
	slices.Sort(ply)
	// About one rank to a bucket takes the least room.
	highest := ply[len(ply)-1] >> scoreBits
	lowBits = max(0, bits.Len64(highest/uint64(len(ply)))-1)
	var markBits, recordBits bitWriter
	next := 0
	groups := highest>>lowBits/groupBuckets + 1
	for bucket := range groups * groupBuckets {
		if bucket%groupBuckets == 0 {
			index = binary.LittleEndian.AppendUint32(index, uint32(next))
		}
		for ; next < len(ply) && ply[next]>>scoreBits>>lowBits == bucket; next++ {
			markBits.write(1, 1)
			recordBits.write(ply[next]>>scoreBits, lowBits)
			recordBits.write(ply[next], scoreBits)
		}
		markBits.write(0, 1)
	}
	return lowBits, index, markBits.data, recordBits.data
}

type bitWriter struct {
	data  []byte
	count int
}

// write appends the low bits of value.
func (w *bitWriter) write(value uint64, width int) {
	for i := range width {
		if w.count%8 == 0 {
			w.data = append(w.data, 0)
		}
		w.data[w.count/8] |= byte(value>>i&1) << (w.count % 8)
		w.count++
	}
}
