package bufio

// Reader is the part of the real type that the patch touches.
//
//oigo:original
type Reader struct {
	buf                          []byte
	r, w, lastByte, lastRuneSize int
}

//oigo:original
var _, _ = unread, skip // fmt links to them
