package guide

// A layer holds the sums of the hidden units, as four 16-bit numbers to a word. The
// weights of eight units are read as one word, and a mask splits it into its even and its
// odd bytes. So one word of a layer has the even units of eight, and the next has the odd.
// No sum carries into its neighbor, since the sum of MaxActive bytes fits in 15 bits.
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

// output returns the net's output for l with more inputs. Each sum in l is too high by
// excess. A unit counts only if its true sum is over 0.
func (l layer) output(weights string, inputs []Input, excess int) int32 {
	l.add(weights, inputs)
	row := weights[Inputs*Hidden:][:Hidden]
	sum := 0
	for i, units := range &l {
		// The top bit of a unit outlasts the subtraction unless the unit goes below 0.
		units = (units | signBits) - uint64(excess)*eachUnit
		signs := units & signBits
		units &= signs - signs>>15
		if units == 0 {
			continue
		}
		// The weights of these four units are every second byte.
		w := row[i/2*8+i%2:][:7]
		sum += int(uint16(units)) * (int(w[0]) - Zero)
		sum += int(uint16(units>>16)) * (int(w[2]) - Zero)
		sum += int(uint16(units>>32)) * (int(w[4]) - Zero)
		sum += int(uint16(units>>48)) * (int(w[6]) - Zero)
	}
	return int32(sum)
}
