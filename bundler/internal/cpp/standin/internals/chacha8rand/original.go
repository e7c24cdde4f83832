package chacha8rand

// The real package's portable code, and its use of block.
//
//oigo:original
var (
	block_generic func(seed *[4]uint64, blocks *[32]uint64, counter uint32)
	_             = block
)
