package bufio

import "strconv"

// The optimiser calls splitWords and bufferAsNeeded in place of Split and Buffer where it can.
// Only the last Scanner that each was called for is remembered, and programs have but one.
var wordScanner, thriftyScanner *Scanner

// The token of numberScanner is the decimal tokenValue, unless Bytes has let the program change it.
var (
	numberScanner *Scanner
	tokenValue    int
	bytesWereLent bool
)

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
	const mostDigits = 15
	if numberScanner = nil; s == wordScanner && s.start+mostDigits+1 < s.end && !s.done {
		rest, sign, value := s.buf[s.start:], 0, 0
		if rest[0] == '-' {
			sign = 1
		}
		for i := range mostDigits {
			c := int(rest[sign+i])
			if uint(c-'0') < 10 {
				value = 10*value + c - '0'
				continue
			} else if i == 0 || c != ' ' && c != '\n' {
				break
			}
			s.token, s.start = rest[:sign+i], s.start+sign+i+1
			numberScanner, tokenValue = s, (value^-sign)+sign
			return true
		}
	}
	return s.scanText()
}

//oigo:unchecked
func (s *Scanner) scanText() bool {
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

// Bytes returns the token, which the next Scan may overwrite.
func (s *Scanner) Bytes() []byte {
	bytesWereLent = true
	return s.token
}

// The optimiser calls atoi and parseInt for strconv's functions of the Scanner's text.

func atoi(s *Scanner) (int, error) {
	if s == numberScanner && !bytesWereLent {
		return tokenValue, nil
	}
	return strconv.Atoi(string(s.token))
}

func parseInt(s *Scanner, base, bitSize int) (int64, error) {
	if s == numberScanner && !bytesWereLent && base == 10 && bitSize&^64 == 0 {
		return int64(tokenValue), nil
	}
	return strconv.ParseInt(string(s.token), base, bitSize)
}
