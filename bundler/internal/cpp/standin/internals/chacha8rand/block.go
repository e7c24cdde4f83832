// Package chacha8rand patches the real one to use its portable code in place of assembly.
package chacha8rand

func block(seed *[4]uint64, blocks *[32]uint64, counter uint32) { block_generic(seed, blocks, counter) }
