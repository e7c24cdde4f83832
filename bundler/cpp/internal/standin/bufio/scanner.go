package bufio

// The optimiser calls splitWords and bufferAsNeeded in place of Split and Buffer where it can.
// Only the last Scanner that each was called for is remembered, and programs have but one.
var wordScanner, thriftyScanner *Scanner

func splitWords(s *Scanner) {
	s.realSplit(ScanWords)
	wordScanner = s
}

// Split sets the function that finds tokens.
//
//oigo:keep realSplit
func (s *Scanner) Split(split SplitFunc) {
	if s.realSplit(split); s == wordScanner {
		wordScanner = nil
	}
}

func bufferAsNeeded(s *Scanner, size, longestToken int) {
	s.Buffer(nil, max(size, longestToken))
	thriftyScanner = s
}

// Scan advances to the next token, and reports whether there is one.
//
//oigo:keep realScan
//oigo:unchecked
func (s *Scanner) Scan() bool {
	if s == wordScanner && !s.done {
		buf, start := s.buf, s.start
		for start < s.end && (buf[start] == ' ' || buf[start] == '\n') {
			start++
		}
		end := start
		for end < s.end && int8(buf[end]) > ' ' {
			end++
		}
		if end < s.end && start < end && (buf[end] == ' ' || buf[end] == '\n') {
			s.token, s.start = buf[start:end], end+1
			return true
		}
	}
	if s == thriftyScanner {
		s.keepEarlierTokens()
	}
	return s.realScan()
}

// keepEarlierTokens moves on to fresh memory rather than overwrite what was scanned. The huge
// buffer would have left that alone, and a program may hold on to what Bytes gave it.
func (s *Scanner) keepEarlierTokens() {
	const chunk = 1 << 16
	s.buf, s.start, s.end = s.buf[s.start:], 0, s.end-s.start
	if len(s.buf) < chunk/16 {
		s.buf = append(make([]byte, 0, chunk), s.buf[:s.end]...)[:chunk]
	}
}
