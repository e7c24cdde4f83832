package fastio

// A SyntaxError reports input that is not the value asked for, or that ended
// before it.
type SyntaxError struct {
	Line int    // counted from 1
	Want string // such as "an integer"
	Got  string // the word found, empty at the end of input
}

// Error describes the failure in one short line.
func (e *SyntaxError) Error() string {
	const longest = 40
	got := `"` + e.Got + `"`
	if e.Got == "" {
		got = "the end of input"
	} else if len(e.Got) > longest {
		cut := longest
		for cut > 0 && e.Got[cut]&0xc0 == 0x80 { // inside a UTF-8 sequence
			cut--
		}
		got = `"` + e.Got[:cut] + `..."`
	}
	return "line " + string(appendDigits(nil, uint64(e.Line))) + ": expected " + e.Want + ", found " + got
}
