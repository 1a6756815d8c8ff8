package guide

// A layer holds the sums of the hidden units, four to a word. Of eight units, one
// word has the even ones and the next the odd, as a mask splits their eight bytes.
// No sum carries into the next, since MaxActive bytes fit in 15 bits.
type layer [Hidden / 4]uint64

const (
	eachUnit  = 0x0001000100010001
	evenBytes = 0xff * eachUnit
	signBits  = 0x8000 * eachUnit
)

func wordAt(row string, i int) uint64 {
	s := row[8*i:][:8]
	return uint64(s[0]) | uint64(s[1])<<8 | uint64(s[2])<<16 | uint64(s[3])<<24 |
		uint64(s[4])<<32 | uint64(s[5])<<40 | uint64(s[6])<<48 | uint64(s[7])<<56
}

// add adds the rows of the inputs to l.
func (l *layer) add(weights string, inputs []Input) {
	for _, input := range inputs {
		row := weights[int(input)*Hidden:][:Hidden]
		for i := range Hidden / 8 {
			word := wordAt(row, i)
			l[2*i] += word & evenBytes
			l[2*i+1] += word >> 8 & evenBytes
		}
	}
}

// output returns the net's output for l with more inputs. Each sum is too high by
// excess, and counts only if it is over 0 without it.
func (l layer) output(weights string, inputs []Input, excess int) int32 {
	l.add(weights, inputs)
	row, sum := weights[Inputs*Hidden:][:Hidden], 0
	for i, word := range &l {
		// The top bit of a unit outlasts the subtraction unless the unit goes below 0.
		word = (word | signBits) - uint64(excess)*eachUnit
		signs := word & signBits
		if word &= signs - signs>>15; word != 0 {
			w := row[i/2*8+i%2:][:7]
			sum += int(uint16(word))*(int(w[0])-Zero) + int(uint16(word>>16))*(int(w[2])-Zero) +
				int(uint16(word>>32))*(int(w[4])-Zero) + int(word>>48)*(int(w[6])-Zero)
		}
	}
	return int32(sum)
}
